#pragma once

#include <string>

namespace sward {

// Every key with its default, its values and its meaning, as Markdown: docs/keys.md.
std::string keyReference();

}  // namespace sward
