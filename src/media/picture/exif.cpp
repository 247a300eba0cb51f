#include "media/picture/exif.h"

// FFmpeg reads this tag from a JPEG alone, and hands it over differently from release to release.

namespace sward {

constexpr std::string_view kExifPrefix{"Exif\0\0", 6};

// A TIFF header, then a directory of 12-byte entries (CIPA DC-008, section 4.6.2).
Orientation orientationInExif(ByteSpan exif) {
  constexpr uint32_t kOrientationTag = 0x0112;
  if (asText(exif).starts_with(kExifPrefix)) exif = exif.subspan(kExifPrefix.size());
  const auto numberAt = [&](size_t offset, size_t size) -> size_t {
    if (offset + size > exif.size()) return 0;
    return exif[0] == 'I' ? littleEndian(exif.subspan(offset, size)) : bigEndian(exif.subspan(offset, size));
  };
  const size_t directory = numberAt(4, 4);
  for (size_t index = 0, count = numberAt(directory, 2); index < count; ++index) {
    const size_t entry = directory + 2 + 12 * index;
    if (numberAt(entry, 2) == kOrientationTag) return Orientation(numberAt(entry + 8, 2));
  }
  return Orientation::upright;
}

Orientation orientationOfJpeg(ByteSpan file) {
  constexpr uint8_t kMarker = 0xff, kApplication1 = 0xe1, kStartOfScan = 0xda;
  for (size_t at = 2; at + 4 <= file.size() && file[at] == kMarker && file[at + 1] != kStartOfScan;
       at += 2 + bigEndian(file.subspan(at + 2, 2))) {
    const ByteSpan contents = file.subspan(at + 4);
    if (file[at + 1] == kApplication1 && asText(contents).starts_with(kExifPrefix)) return orientationInExif(contents);
  }
  return Orientation::upright;
}

}  // namespace sward
