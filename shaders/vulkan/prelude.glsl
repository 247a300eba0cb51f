// HLSL's names in GLSL. With them the programs go through glslang's GLSL front end as they are.
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_KHR_memory_scope_semantics : require

#define float2 vec2
#define float3 vec3
#define float4 vec4
#define uint2 uvec2
#define uint4 uvec4
#define static
#define nointerpolation

#define asfloat uintBitsToFloat
#define asuint floatBitsToUint
#define ddx dFdx
#define ddy dFdy
#define frac fract
#define lerp mix
#define mad fma
#define round roundEven
#define saturate(x) clamp(x, 0.0f, 1.0f)

#define LOOP [[dont_unroll]]
#define UNROLL [[unroll]]
#define wordAt(words, index) texelFetch(words, int(index)).x
#define colorAt(image, column, row) texelFetch(image, ivec2(column, row), 0)

// GLSL's ?: would branch, where HLSL's selects.
uint choose(bool mask, uint yes, uint no) { return mix(no, yes, mask); }
float choose(bool mask, float yes, float no) { return mix(no, yes, mask); }
vec2 choose(bool mask, vec2 yes, vec2 no) { return mix(no, yes, bvec2(mask)); }
vec3 choose(bool mask, vec3 yes, vec3 no) { return mix(no, yes, bvec3(mask)); }
