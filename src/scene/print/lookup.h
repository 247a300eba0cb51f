#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/keys/scene.h"

namespace sward {

// A key's value for people: `24`, `0.55`, `shell`, `[0, 1, 0]`, `none`. An unknown key is an InputError.
// Entries of lists count from 0: `camera.keys.2.fov`.
std::string keyText(const Scene& scene, std::string_view key);

// Where a number stands, from 0 to 1: between the least and the most of its [animate] values, or else in its range.
double sliderShare(const Scene& scene, std::string_view key);

// Whether a comparison may name the key, as differingKeys() gives it, in a label.
bool labelsPanels(const Scene& scene, std::string_view key);

struct SceneInput {
  std::string key{};
  std::string path{};  // as InputFile::path
  InputFile::Kind kind = InputFile::Kind::colorPicture;
};

// Whether the key names a file that the scene reads, in this scene.
bool isFileKey(const Scene& scene, std::string_view key);

// Every file that the scene names, in the table's order.
std::vector<SceneInput> inputFiles(const Scene& scene);

}  // namespace sward
