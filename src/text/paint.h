#pragma once

#include "core/color.h"
#include "core/image.h"
#include "text/text_layout.h"

// Smooth-edged shapes over an image with premultiplied alpha. What falls outside it is left out.

namespace sward {

struct PixelBox {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

void paintRoundedBox(Image& image, const PixelBox& box, double radius, const Color& color);
void paintText(Image& image, const TextLine& line, double left, double baseline, double emPixels, const Color& color);

}  // namespace sward
