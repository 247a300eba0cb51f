#pragma once

#include <vector>

#include "command.h"

namespace sward::cli {

// One file each.
Command renderCommand();

inline std::vector<Command> allCommands() {
  return {
      renderCommand(),
  };
}

}  // namespace sward::cli
