// The vertex stage of programs that cover the screen.

struct Varyings {
  Real2 unused;  // HLSL has no empty structs
};

struct Vertex {
  Real4 position;
  Varyings varyings;
};

Bits instanceAt(Bits index) { return index; }

Vertex vertexAt(Bits instance, uint vertex) {
  const Real2 corner = quadCorner(vertex) * 2.0f - 1.0f;
  Vertex result;
  // Just in front of cleared depth, so that a depth test leaves it behind everything else.
  result.position = Real4(corner.x, corner.y, 1e-12f, 1.0f);
  result.varyings.unused = corner;
  return result;
}
