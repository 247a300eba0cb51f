#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "media/common/reader.h"

// A missing, damaged or oversized file is an InputError that names it. Different files may be read from any number of
// threads.

namespace sward {

// The one way in for every format.
std::unique_ptr<Reader> openReader(const std::filesystem::path& path);

// The first frame, as DecodedImage converts it. A map that holds a NaN or an infinity is refused.
Image readImage(const std::filesystem::path& path);
GreyImage readGreyImage(const std::filesystem::path& path);

// Whether the file begins as one of the formats that sward writes.
bool mayCarryStamp(const std::filesystem::path& path);
// The stamp in any kind of file that sward writes, or nothing if it carries none. It decodes no pixels.
std::optional<std::string> readStamp(const std::filesystem::path& path);

struct SoundFile {
  bool checksummed = false;  // it has checksums, so even damage that decodes would have been found
  int width = 0;             // where a frame was decoded
  int height = 0;
};

// Reads the whole file: against sward's checksum where it has one, and otherwise by decoding every frame.
SoundFile checkSound(const std::filesystem::path& path);
// The same as far as checksums go, which is much quicker. It decodes nothing.
void checkChecksums(const std::filesystem::path& path);
bool isSoundFile(const std::filesystem::path& path);

}  // namespace sward
