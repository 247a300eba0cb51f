#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "motion/moment.h"

namespace sward {

struct Box {
  glm::vec3 least{};
  glm::vec3 most{};

  float nearestTo(glm::vec3 point) const;
  float farthestFrom(glm::vec3 point) const;
};

class Frustum {
 public:
  Frustum() = default;
  // `slopes` are the tangents of half the horizontal and vertical fields of view.
  Frustum(const CameraPose& camera, double slopeX, double slopeY, double farPlane);

  // May say yes to a box that is just outside, never no to one that is inside.
  bool touches(const Box& box) const;

 private:
  std::array<glm::vec4, 6> planes_{};  // inside is positive
};

}  // namespace sward
