#pragma once

#include "motion/moment.h"

namespace sward {

// The camera on its circle, `turnedDegrees` on from its azimuth.
CameraPose orbitPose(const CameraSettings& camera, double turnedDegrees);

// The camera on the path through its keys.
CameraPose keyedPose(const Scene& scene, double seconds);

}  // namespace sward
