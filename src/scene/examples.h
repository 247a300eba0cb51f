#pragma once

#include <string_view>

namespace sward {

// The commented scene configs/TECHNIQUE.toml, which the build embeds. An unknown technique is an InputError.
std::string_view exampleScene(std::string_view technique);

}  // namespace sward
