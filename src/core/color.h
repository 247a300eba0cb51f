#pragma once

namespace sward {

// sRGB-encoded, from 0 to 1, with straight alpha.
struct Color {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  bool operator==(const Color&) const = default;
};

}  // namespace sward
