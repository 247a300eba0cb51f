// The dialect on a GPU: one value in every variable.
#define Real float
#define Real2 float2
#define Real3 float3
#define Real4 float4
#define Bits uint
#define Mask bool

#define CONSTANT static const
#define LOOP [loop]
#define PRECISE precise
#define graded

#define choose(mask, yes, no) ((mask) ? (yes) : (no))
// glslang makes invalid SPIR-V of these for one value.
#define any(mask) (mask)
#define all(mask) (mask)
#define toReal(bits) float(int(bits))
#define toBits(whole) uint(int(round(whole)))
#define realOf(bits) asfloat(bits)
#define bitsOf(real) asuint(real)
#define wordAt(table, index) table.Load(int(index))
#define colorAt(image, column, row) image.Load(int3(column, row, 0))
#define bytesAt(image, column, row) bytesOf(colorAt(image, column, row))
#define valueAt(image, column, row) image.Load(int3(column, row, 0)).x

// Red in the low byte.
uint bytesOf(float4 color) {
  const uint4 bytes = uint4(color * 255.0f + 0.5f);
  return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

#ifdef USUAL_VALUES
// Vulkan says which members have their usual values, and the driver leaves out the code that the others need.
[[vk::constant_id(0)]] const uint usual = 0u;
cbuffer StageBlock : register(b0) { StageConstants givenStage; };
cbuffer DrawBlock : register(b1) { DRAW_CONSTANTS givenDraw; };
static StageConstants stage;
static DRAW_CONSTANTS draw;
#define USUAL(bit, member, value) member = (usual >> bit & 1u) != 0u ? value : member;
#define READ_CONSTANTS \
  stage = givenStage;  \
  draw = givenDraw;    \
  USUAL_VALUES
#else
cbuffer StageBlock : register(b0) { StageConstants stage; };
cbuffer DrawBlock : register(b1) { DRAW_CONSTANTS draw; };
#define READ_CONSTANTS
#endif

Buffer<uint> runs : register(t0);
Buffer<uint> plantNumbers : register(t1);
Buffer<uint> trail : register(t2);
Texture2D<float4> picture : register(t3);
Texture2D<float4> secondPicture : register(t4);
Texture2D<float4> thirdPicture : register(t5);
Texture2D<float4> fourthPicture : register(t6);
Texture2D<float4> heightMap : register(t7);
Texture2D<float4> densityMap : register(t8);
Texture2D<float4> shadowMap : register(t9);
Texture2D<float4> hillShadowMap : register(t10);
