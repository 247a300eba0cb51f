#pragma once

#include <string>

namespace sward {

// A JSON Schema of the scene file, for editors. It describes the usual spelling of each key and value.
std::string sceneSchema();

}  // namespace sward
