#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/image.h"
#include "core/rational.h"

// Images come with straight alpha. A missing, damaged or oversized file is an InputError that names it.
// Different files may be read from any number of threads.

namespace sward {

// A PNG of any kind, a JPEG or a WebP; of an animation, the first frame.
Image readImage(const std::filesystem::path& path);
// The same as one 16-bit channel; colours count by their luma.
GreyImage readGreyImage(const std::filesystem::path& path);

// The stamp in any kind of file that sward writes, or nothing if it carries none. It decodes no pixels.
std::optional<std::string> readStamp(const std::filesystem::path& path);

// Whether a file of any of those kinds is there and was not cut short. It decodes no pixels.
bool isWholeFile(const std::filesystem::path& path);

// The frames of a video or animation, one at a time; a picture has one.
class Reader {
 public:
  virtual ~Reader() = default;

  virtual int width() const = 0;
  virtual int height() const = 0;
  // 0 for a picture.
  virtual Rational fps() const = 0;
  // Nothing after the last frame.
  virtual std::optional<Image> next() = 0;
};

std::unique_ptr<Reader> openReader(const std::filesystem::path& path);

}  // namespace sward
