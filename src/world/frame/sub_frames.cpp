#include "world/frame/sub_frames.h"

namespace sward {

constexpr int kLeastBlurSteps = 12;

std::vector<SubFrame> subFramesOf(const Scene& scene) {
  // A count has no average.
  if (scene.output.view == View::overdraw) return {{}};
  const int side = scene.output.supersample;
  const int places = side * side;
  const int count = scene.time.shutter > 0 ? (kLeastBlurSteps + places - 1) / places * places : places;
  std::vector<SubFrame> subFrames;
  for (int index = 0; index < count; ++index) {
    // A stride that is prime to every grid keeps the place from following the time.
    const int place = index * 7 % places;
    const int row = place / side;
    subFrames.push_back({.offsetPixels = (glm::dvec2(place % side, row) + 0.5) / double(side) - 0.5,
                         .frameFraction = scene.time.shutter * ((index + 0.5) / count - 0.5)});
  }
  return subFrames;
}

}  // namespace sward
