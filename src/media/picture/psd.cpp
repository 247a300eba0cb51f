#include "media/picture/psd.h"

#include <algorithm>

#include "core/bytes.h"

namespace sward {

// The layout is that of Adobe's Photoshop File Formats Specification.
size_t dropPsdPadding(std::span<uint8_t> file) {
  constexpr size_t kHeaderBytes = 26, kRunLength = 1;
  const auto numberAt = [&](size_t at, size_t size) -> size_t {
    return at + size <= file.size() ? bigEndian(file.subspan(at, size)) : 0;
  };
  size_t from = kHeaderBytes;
  for (int section = 0; section < 3; ++section) from += 4 + numberAt(from, 4);
  if (numberAt(from, 2) != kRunLength) return file.size();
  const size_t rows = numberAt(12, 2) * numberAt(14, 4);
  size_t to = from = std::min(from + 2 + 2 * rows, file.size());
  while (from < file.size()) {
    const uint8_t code = file[from];
    const size_t end = std::min(from + (code == 128 ? 1 : code < 128 ? code + 2 : 2), file.size());
    for (; from < end; ++from) {
      if (code != 128) file[to++] = file[from];
    }
  }
  return to;
}

DecodedImage withoutWhiteMatte(DecodedImage merged) {
  constexpr float kRounding = 1.5f / 255;
  FloatImage clean{.width = merged.width(), .height = merged.height(), .premultiplied = true};
  std::vector<DecodedImage::Rgba> row;
  bool transparent = false;
  for (int y = 0; y < clean.height; ++y) {
    merged.storedRow(y, row);
    for (DecodedImage::Rgba pixel : row) {
      transparent = transparent || pixel[3] < 1;
      for (int channel = 0; channel < 3; ++channel) {
        pixel[channel] -= 1 - pixel[3];
        if (pixel[channel] < -kRounding) return merged;
        pixel[channel] = std::clamp(pixel[channel], 0.0f, pixel[3]);
      }
      clean.values.insert(clean.values.end(), pixel.begin(), pixel.end());
    }
  }
  if (transparent) merged = std::move(clean);
  return merged;
}

}  // namespace sward
