#pragma once

#include <vector>

#include "command.h"

namespace sward::cli {

// One file each.
Command renderCommand();
Command checkCommand();
Command initCommand();
Command schemaCommand();

inline std::vector<Command> allCommands() {
  return {
      renderCommand(),
      checkCommand(),
      initCommand(),
      schemaCommand(),
  };
}

}  // namespace sward::cli
