#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>

#include "scene/keys/scene.h"

namespace sward {

// World space. The axes are orthonormal and left-handed.
struct CameraPose {
  glm::dvec3 position{};
  glm::dvec3 right{1, 0, 0};
  glm::dvec3 up{0, 1, 0};
  glm::dvec3 forward{0, 0, 1};
  double fovDegrees = 55;  // vertical
};

// How long the tip of a plant trails its root.
constexpr double kTipLagSeconds = 0.25;

// How far a rate has carried the waves that it drives, in the rate's own unit times seconds.
struct Travel {
  bool steady = true;
  bool reverses = false;
  double rate = 1;  // the mean over the last kTipLagSeconds
  double sinceZero = 0;
  double sinceLoopStart = 0;
  double overLoop = 0;
};

// A scene frozen at one instant.
struct Moment {
  Scene scene{};  // with [animate] applied
  double seconds = 0;
  std::optional<double> loopSeconds{};
  CameraPose camera{};
  double loopTurns = 0;  // how far through its period a loop is, from 0 to 1

  double loopShare = 0;  // likewise, but counted from the clip's start and not from time 0
  Travel wind{};         // by wind.speed
  Travel gusts{};        // in wavelengths
  Travel vortex{};       // in degrees

  // How far through its cycle a wave is, from 0 to 1. In a loop the frequency moves to the nearest whole number
  // of cycles, never to none, and the end of the period gives the very same phase as its start.
  double phaseTurns(double radiansPerUnit, const Travel& travel = {}) const;
};

// `frameFraction` moves the instant within the frame, for motion blur.
Moment momentAt(const Scene& scene, int64_t frameNumber, double frameFraction = 0);

}  // namespace sward
