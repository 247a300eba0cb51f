#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "scene/keys/keys.h"

namespace sward {

struct WindSettings {
  double strength = 1;
  double directionDegrees = 0;
  double speed = 1;
};

struct GustSettings {
  bool enabled = false;
  double strength = 0.7;
  double wavelength = 9;
  double speed = 3;
};

struct VortexSettings {
  bool enabled = false;
  glm::dvec3 center{0, 0, 0};
  double radius = 5;
  double strength = 1.5;
  double degreesPerSecond = 120;
};

enum class LightStyle { natural, toon };

struct LightSettings {
  bool enabled = false;
  LightStyle style = LightStyle::natural;
  int bands = 3;
  double azimuthDegrees = 28;
  double elevationDegrees = 19;
  Color color{1.0, 0.93, 0.80};
  double intensity = 1;
  Color ambientColor{0.72, 0.83, 1.0};
  double ambient = 1;
  double exposure = 1;
  double translucency = 1;
  double sheen = 1;
  bool shadows = true;
  std::optional<double> shadowDistance{};
  double cloudShadows = 0.5;
};

enum class SkyVisibility { automatic, on, off };

struct SkySettings {
  bool enabled = false;
  SkyVisibility visible = SkyVisibility::on;  // see showsSky()
  Color zenithColor{0.17, 0.42, 0.78};
  Color horizonColor{0.76, 0.86, 0.92};
  double glow = 1;
  double clouds = 0.42;
  Color cloudColor{1.0, 0.98, 0.95};
  Color cloudShadeColor{0.62, 0.68, 0.78};
};

struct FogSettings {
  bool enabled = false;
  double distance = 200;
  Color tint{1, 1, 1};
};

struct GroundSettings {
  bool enabled = false;
  double hills = 4;
  double hillSize = 30;
  InputFile heightMap{};
  InputFile densityMap{};
  double mapSize = 68;
  double maxSlopeDegrees = 90;
};

struct TrampleKey {
  double seconds = 0;
  glm::dvec3 position{0, 0, 0};
};

struct TrampleSettings {
  double radius = 0.5;
  double recoverySeconds = 4;
  Color color{0.86, 0.24, 0.16};
  bool visible = true;
  std::vector<TrampleKey> keys{};
};

// What every technique honours. Its keys stand at the top of the scene: [wind], [light] and so on.
struct Surroundings {
  WindSettings wind{};
  GustSettings gust{};
  VortexSettings vortex{};
  LightSettings light{};
  SkySettings sky{};
  FogSettings fog{};
  GroundSettings ground{};
  std::vector<TrampleSettings> trample{};
};

void declareKeys(Keys& keys, Surroundings& surroundings);

// Sun, sky, haze, hills and gusts.
Surroundings meadowSurroundings();

}  // namespace sward
