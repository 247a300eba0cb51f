#pragma once

#include <string>
#include <vector>

#include "command.h"

namespace sward::cli {

// Fills in the options of the command that `arguments` name and returns it, or null once help or the version has
// been printed. Bad arguments are an InputError.
const Command* parseCommandLine(const std::vector<Command>& commands, const std::vector<std::string>& arguments);

}  // namespace sward::cli
