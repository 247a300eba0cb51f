#pragma once

#include <string>

#include "scene/keys/keys.h"
#include "scene/keys/value.h"

namespace sward {

// Stores the value in the key's member, or returns false and leaves it as it was.
bool store(const Key& key, const Value& value);

// What store() takes back to give exactly the member's value.
Value valueOf(const Key& key);

// What store() takes, to follow "must be".
std::string allowedValues(const Key& key);

// Why store() refused the value that the key at `path` was given.
std::string refusal(std::string_view path, const Key& key, const Value& value);

template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace sward
