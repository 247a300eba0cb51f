#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sward::test {

// Each feeds any bytes to one parser. An InputError is a right answer; a crash or any other exception is a fault.
using FuzzTarget = void (*)(const std::string& input);
const std::map<std::string, FuzzTarget>& fuzzTargets();

// Returns whether the parser accepted the input.
bool runFuzzTarget(FuzzTarget target, const std::string& input);

}  // namespace sward::test
