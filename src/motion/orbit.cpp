#include "core/trigonometry.h"
#include "motion/camera.h"

namespace sward {

CameraPose orbitPose(const CameraSettings& camera, double turnedDegrees) {
  const double azimuth = camera.azimuthDegrees + turnedDegrees;
  const double sinAzimuth = sinDegrees(azimuth), cosAzimuth = cosDegrees(azimuth);
  const double sinElevation = sinDegrees(camera.elevationDegrees), cosElevation = cosDegrees(camera.elevationDegrees);
  const glm::dvec3 forward{-cosElevation * sinAzimuth, -sinElevation, cosElevation * cosAzimuth};
  return {.position = camera.target - camera.distance * forward,
          .right = {cosAzimuth, 0, sinAzimuth},
          .up = {-sinElevation * sinAzimuth, cosElevation, sinElevation * cosAzimuth},
          .forward = forward,
          .fovDegrees = camera.fovDegrees};
}

}  // namespace sward
