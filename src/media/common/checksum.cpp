#include "media/common/checksum.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/error.h"

namespace sward {

constexpr std::string_view kChecksumPrefix = "sward-xxh3: ";

static std::string checksumOf(FileReader& file, int64_t count) {
  file.seek(0);
  return (std::string(kChecksumPrefix) + hashOf(file, count)).substr(0, kChecksumBytes);
}

void appendChecksum(WholeFile& file, ByteSpan header, ByteSpan trailer) {
  file.seek(file.size());
  file.write(header);
  const int64_t size = file.size();  // which flushes
  try {
    FileReader written(file.temporaryPath());
    file.write(asBytes(checksumOf(written, size)));
  } catch (const InputError& error) {
    throw RunError(error.what());
  }
  file.write(trailer);
}

bool verifyChecksum(FileReader& file) {
  for (int64_t start = file.size() - kChecksumBytes; start >= std::max<int64_t>(file.size() - kChecksumBytes - 2, 0);
       --start) {
    if (!file.hasAt(start, kChecksumPrefix)) continue;
    if (!file.hasAt(start, checksumOf(file, start))) file.refuse("it is damaged: its checksum is wrong");
    return true;
  }
  return false;
}

std::string hashOf(FileReader& file, std::optional<int64_t> count) {
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  file.forEachPiece([&](ByteSpan piece) { XXH3_128bits_update(&state, piece.data(), piece.size()); }, count);
  const XXH128_hash_t hash = XXH3_128bits_digest(&state);
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace sward
