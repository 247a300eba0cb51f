// The classic blade: a tapering strip, coloured at its vertices.

struct Varyings {
  Real3 color;
  Real rise;
  nointerpolation Real3 lighting;
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

CONSTANT float kFaceSlope = 0.6f;          // how far the normal tilts toward the blade's face
CONSTANT float kLeanSlopePerMetre = 0.5f;  // and with its tip's offset

Instance instanceAt(Bits index) {
  const Plant plant = plantAt(draw.placement, index);
  Instance blade;
  blade.root = plant.root;
  blade.tip = tipOf(plant);
  blade.side = plant.facing * (draw.halfWidth * plant.widening * plant.size);
  blade.sideRise = dot(plant.slope, blade.side);
  blade.tint = lerp(draw.darkestTint, draw.lightestTint, plant.tint);
  blade.blending = blendingAt(draw.placement.fade, plant.range, plant.size);
  // A normal tilted toward the blade's face, as though the ground sloped that way.
  blade.lighting =
      lightingAt(xzOf(plant.root + blade.tip), blade.tip.y,
                 plant.slope + quarterTurn(plant.facing) * kFaceSlope + xzOf(blade.tip) * kLeanSlopePerMetre);
  return blade;
}

Vertex vertexAt(Instance blade, uint vertex) {
  const float t = float(vertex >> 1) / draw.segments;
  const float across = (float(vertex & 1u) * 2.0f - 1.0f) * (1.0f - t);
  Vertex result;
  result.position =
      toClip(blade.root + upThePlant(blade.tip, t) + withHeight(blade.side * across, blade.sideRise * across));
  const Real3 color = bladeColor(draw.rootColor, draw.tipColor, t) * blade.tint + Real3(draw.tipGlow) * (t * t * t);
  result.varyings.color = lerp(color, draw.placement.fade.distantColor, blade.blending);
  result.varyings.rise = lerp(classicRise(t), 1.0f, blade.blending);
  result.varyings.lighting = blade.lighting;
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  return shade(surfaceOn(given.color, given.lighting, given.rise, 0u), fragment);
}
