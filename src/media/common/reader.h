#pragma once

#include <optional>

#include "core/rational.h"
#include "media/common/decoded_image.h"

namespace sward {

// The frames of a video or animation, one at a time; a picture has one, and it is upright.
class Reader {
 public:
  virtual ~Reader() = default;

  // 0 for a picture.
  virtual Rational fps() const = 0;
  // Nothing after the last frame.
  virtual std::optional<DecodedImage> next() = 0;
};

}  // namespace sward
