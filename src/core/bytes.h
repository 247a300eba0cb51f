#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sward {

using Bytes = std::vector<uint8_t>;
using ByteSpan = std::span<const uint8_t>;

inline ByteSpan asBytes(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }
inline std::string_view asText(ByteSpan bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

inline void append(Bytes& to, ByteSpan bytes) { to.insert(to.end(), bytes.begin(), bytes.end()); }

inline void appendBigEndian(Bytes& to, uint64_t value, int size) {
  for (int i = size - 1; i >= 0; --i) to.push_back(uint8_t(value >> (8 * i)));
}

inline void appendLittleEndian(Bytes& to, uint64_t value, int size) {
  for (int i = 0; i < size; ++i) to.push_back(uint8_t(value >> (8 * i)));
}

inline uint32_t bigEndian(ByteSpan bytes) {
  uint32_t value = 0;
  for (const uint8_t byte : bytes) value = value << 8 | byte;
  return value;
}

inline uint32_t littleEndian(ByteSpan bytes) {
  uint32_t value = 0;
  for (size_t i = 0; i < bytes.size(); ++i) value |= uint32_t(bytes[i]) << (8 * i);
  return value;
}

}  // namespace sward
