// The dialect on a GPU, where every variable holds one value. Direct3D and Vulkan each put their own prelude first.
#define Real float
#define Real2 float2
#define Real3 float3
#define Real4 float4
#define Bits uint
#define Mask bool

#define CONSTANT static const
#define PRECISE precise
#define withDerivatives

#define any(mask) (mask)
#define all(mask) (mask)
#define toReal(bits) float(int(bits))
#define toBits(whole) uint(int(round(whole)))
#define realOf(bits) asfloat(bits)
#define bitsOf(real) asuint(real)
#define bytesAt(image, column, row) bytesOf(colorAt(image, column, row))
#define valueAt(image, column, row) colorAt(image, column, row).x

// Red in the low byte.
uint bytesOf(float4 color) {
  const uint4 bytes = uint4(color * 255.0f + 0.5f);
  return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}
