#pragma once

#include "core/color.h"
#include "scene/keys.h"
#include "scene/surroundings.h"
#include "scene/techniques.h"

namespace sward {

enum class View { color, heat, overdraw, wireframe, lod };

struct OutputSettings {
  int width = 1920;
  int height = 1080;
  int samples = 4;
  int supersample = 1;
  View view = View::color;
  Color background{0.05, 0.085, 0.07};
};

struct TimeSettings {
  double shutter = 0;
};

struct CameraSettings {
  double nearPlane = 0.1;
  double farPlane = 500;
  bool followGround = false;  // heights count from the ground under the camera
};

// One variant of a scene, with every default filled in.
struct Scene {
  Technique technique = Technique::shell;
  int seed = 1;
  OutputSettings output{};
  TimeSettings time{};
  CameraSettings camera{};
  Plants plants{};
  Surroundings surroundings{};
};

}  // namespace sward
