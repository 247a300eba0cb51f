#pragma once

#include <string>
#include <string_view>
#include <vector>

// The commented scenes configs/TECHNIQUE.toml, which the build embeds.
namespace sward {

std::vector<std::string> exampleNames();

// `name` is one of exampleNames().
std::string_view exampleScene(std::string_view name);

}  // namespace sward
