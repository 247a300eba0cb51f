#pragma once

#include "scene/keys/problems.h"
#include "scene/keys/scene.h"
#include "scene/keys/value.h"

namespace sward {

// Gives each animated key its value at that time. Before its first point and after its last, a track holds still.
void animate(Scene& scene, const std::map<std::string, Track>& animation, double seconds);

bool canAnimate(const Key& key);

double numberAt(const Track& track, double seconds);

// The integral of a number's track from time 0.
double integralOf(const Track& track, double seconds);

// Reads the [time, value] pairs that [animate] gives the key at `path` into the scene. No pairs end its animation.
void readTrack(Scene& scene, std::string_view path, const Assignment& pairs, Problems& problems);

// What readTrack() takes back.
Value trackValue(const Scene& scene, std::string_view path, const Track& track);

}  // namespace sward
