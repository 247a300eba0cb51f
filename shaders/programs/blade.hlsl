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

struct Instance {
  Real3 root;
  Real3 tip;  // from the root
  Real2 side;
  Real tint;
  Real blending;
  Real3 lighting;
};

Instance instanceAt(Bits index) {
  const Plant plant = plantAt(draw.placement, index);
  Instance blade;
  blade.root = plant.root;
  blade.tip =
      bentTip(flatten(plant.root)) * (plant.height * draw.height * plant.size) + raise(swayOf(draw.sway, plant), 0.0f);
  blade.side = plant.facing * (draw.halfWidth * plant.widening * plant.size);
  blade.tint = lerp(draw.darkestTint, draw.lightestTint, plant.tint);
  blade.blending = blendingAt(draw.placement.fade, plant.range, plant.size);
  // A normal tilted toward the blade's face, as though the ground sloped that way.
  blade.lighting =
      lightingAt(plant.root + blade.tip, plant.slope + quarterTurn(plant.facing) * 0.6f + flatten(blade.tip) * 0.5f);
  return blade;
}

Vertex vertexAt(Instance blade, uint vertex) {
  const float t = float(vertex >> 1) / draw.segments;
  const float across = (float(vertex & 1u) * 2.0f - 1.0f) * (1.0f - t);
  Vertex result;
  result.position = toClip(blade.root + upThePlant(blade.tip, t) + raise(blade.side * across, 0.0f));
  const Real3 color = bladeColor(draw.rootColor, draw.tipColor, t) * blade.tint + Real3(draw.tipGlow) * (t * t * t);
  result.varyings.color = lerp(color, draw.placement.fade.distantColor, blade.blending);
  result.varyings.rise = lerp(0.45f + 0.55f * t, 1.0f, blade.blending);
  result.varyings.lighting = blade.lighting;
  return result;
}

Pixel pixelAt(Varyings given, Fragment fragment) {
  return shade(surfaceOn(given.color, given.lighting, given.rise, 0u), fragment);
}
