#pragma once

#include <string>
#include <vector>

namespace sward {

// Those that both this build and this processor have, the widest first.
std::vector<std::string> instructionSets();

// The one that vector code runs with. With none, it is a RunError.
std::string instructionSetInUse();

// Keeps all vector code in this process to that one, named in any letter case and with or without its hyphen. False
// if it is not among them. Call it before any such code runs on another thread.
bool useInstructionSet(const std::string& name);

}  // namespace sward
