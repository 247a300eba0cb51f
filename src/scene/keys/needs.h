#pragma once

#include <algorithm>

#include "scene/keys/scene.h"

// The conditions that the table of keys gives for reading a key. A property test holds each to the pixels.

namespace sward::needs {

template <Technique... techniques>
bool drawnBy(const Scene& scene) {
  return ((scene.technique == techniques) || ...);
}

template <bool (*holds)(const Scene&)>
Need ofScene(std::string_view words) {
  return {.words = words, .isMet = [](const Scene& scene, const OutputUse& /*use*/) { return holds(scene); }};
}

template <bool OutputUse::* used>
Need ofOutputs(std::string_view words) {
  return {.words = words, .isMet = [](const Scene& /*scene*/, const OutputUse& use) { return use.*used; }};
}

template <Technique... techniques>
Need technique(std::string_view words) {
  return ofScene<drawnBy<techniques...>>(words);
}

// For a condition on the key's own entry of a list.
inline Need ofEntry(std::string_view words, bool fits) {
  return {.words = words, .isMet = [fits](const Scene& /*scene*/, const OutputUse& /*use*/) { return fits; }};
}

inline bool showsPicture(const Scene& scene) { return scene.output.view == View::color; }
inline bool showsShapes(const Scene& scene) { return traitsOf(scene.output.view).showsShapes; }
inline bool showsColors(const Scene& scene) { return traitsOf(scene.output.view).showsColors; }
inline bool isLit(const Scene& scene) { return showsPicture(scene) && scene.surroundings.light.enabled; }
inline bool hasPlants(const Scene& scene) { return traitsOf(scene.technique).hasPlants; }
inline bool hasGroundPicture(const Scene& scene) { return !scene.plants.terrain.texture.path.empty(); }
inline bool lacksGroundPicture(const Scene& scene) { return !hasGroundPicture(scene); }

inline const Need kPicture = ofScene<showsPicture>("the color view");
inline const Need kShapes = ofScene<showsShapes>("a view other than overdraw");
inline const Need kColors = ofScene<showsColors>("a view other than heat and overdraw");
inline const Need kPlants = ofScene<hasPlants>("a technique other than terrain");
inline const Need kNoGroundPicture = ofScene<lacksGroundPicture>("no terrain.texture");

}  // namespace sward::needs
