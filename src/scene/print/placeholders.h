#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "scene/keys/variant.h"

namespace sward {

// Both throw an InputError for an unknown placeholder or a bad format. Loading has tried the scene's own.

// No value can add a folder, leave one, or be taken for a frame number's `#` or `%`.
std::string expandPath(std::string_view pattern, const Variant& variant);

// `animated` is the variant's scene at that frame: Moment::scene.
std::string expandCaption(std::string_view text, const Variant& variant, const Scene& animated, int64_t frameNumber);

// The names between braces in text that expands.
std::vector<std::string> placeholdersIn(std::string_view text);

// The variant's scene, with the values of some placeholders written into its captions, so that they read the same
// once the scene is stored elsewhere: every path, and those in `names`.
Scene withCaptionsPinned(const Variant& variant, std::initializer_list<std::string_view> names = {});

}  // namespace sward
