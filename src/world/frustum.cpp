#include "world/frustum.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sward {

float Box::nearestTo(glm::vec3 point) const { return glm::length(point - glm::clamp(point, least, most)); }

float Box::farthestFrom(glm::vec3 point) const { return glm::length(glm::max(point - least, most - point)); }

Frustum::Frustum(const CameraPose& camera, double slopeX, double slopeY, double farPlane) {
  const auto through = [&](glm::dvec3 normal, double beyond) {
    return glm::vec4(normal, beyond - glm::dot(normal, camera.position));
  };
  planes_ = {through(camera.forward * slopeX + camera.right, 0),
             through(camera.forward * slopeX - camera.right, 0),
             through(camera.forward * slopeY + camera.up, 0),
             through(camera.forward * slopeY - camera.up, 0),
             through(camera.forward, 0),
             through(-camera.forward, farPlane)};
}

bool Frustum::touches(const Box& box) const {
  return std::all_of(planes_.begin(), planes_.end(), [&](const glm::vec4& plane) {
    const glm::vec3 normal(plane);
    const glm::vec3 deepest = glm::max(normal * box.least, normal * box.most);
    return deepest.x + deepest.y + deepest.z + plane.w >= 0;
  });
}

}  // namespace sward
