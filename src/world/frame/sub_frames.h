#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "scene/keys/scene.h"

namespace sward {

// Supersampling and motion blur are one thing: a frame is the mean of sub-frames, each moved in place and time.
struct SubFrame {
  glm::dvec2 offsetPixels{};
  double frameFraction = 0;
};

// How many of them one pass adds up.
constexpr size_t kSubFramesASum = 4;

std::vector<SubFrame> subFramesOf(const Scene& scene);

}  // namespace sward
