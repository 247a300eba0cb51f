#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace sward {

// Members stay in the order in which they are added.
using Json = nlohmann::ordered_json;

// A file's name need not be UTF-8, but JSON must be.
inline std::string jsonString(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// The contents of a file.
inline std::string jsonText(const Json& json) { return jsonString(json, 2) + '\n'; }

}  // namespace sward
