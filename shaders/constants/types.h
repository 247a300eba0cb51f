#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace sward::shader {

// HLSL's names, for the constant blocks in this folder. Those are both C++ and HLSL; this file is only C++.
using uint = uint32_t;

struct float2 {
  float x;
  float y;
};

struct float3 {
  float x;
  float y;
  float z;
};

struct float4 {
  float x;
  float y;
  float z;
  float w;
};

// Whether C++, Direct3D and Vulkan all put a member of this size at this offset.
constexpr bool packsAlike(size_t offset, size_t size) { return offset % (size >= 16 ? 16 : std::bit_ceil(size)) == 0; }

}  // namespace sward::shader
