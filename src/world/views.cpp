#include "world/views.h"

#include "world/field.h"

namespace sward {

std::vector<LegendStep> overdrawLegend() {
  std::vector<LegendStep> steps;
  for (int count = 1; count <= 256; count *= 2) {
    const auto color = Field{}.overdrawColor(float(count));
    steps.push_back({{color.x, color.y, color.z}, std::to_string(count)});
  }
  return steps;
}

int overdrawAt(const Image& counts, int x, int y) {
  const uint8_t* bytes = counts.pixel(x, y);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16;
}

}  // namespace sward
