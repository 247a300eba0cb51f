#pragma once

#include <string_view>

#include "scene/keys/problems.h"
#include "scene/keys/value.h"

namespace sward {

// A document's assignments in the order written, with canonical keys. Bad syntax gives none.
Assignments parseToml(std::string_view text, const std::shared_ptr<const SourceText>& source, Problems& problems);

// What to say of a path, or a list of them, in which TOML has taken a Windows backslash for an escape.
std::optional<std::string> escapeInPath(const Value& path);

// KEY=VALUE. An array, a table or quoted text is read as TOML; anything else is text, which keys convert.
std::optional<Assignment> parseSet(std::string_view argument, Problems& problems);

// KEY=A,B,C as an array. Commas within brackets or quotes do not divide.
std::optional<Assignment> parseVary(std::string_view argument, Problems& problems);

}  // namespace sward
