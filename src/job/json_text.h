#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace sward {

using Json = nlohmann::json;

// A name that is not UTF-8 loses those bytes, rather than the job its result.
inline std::string jsonText(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace sward
