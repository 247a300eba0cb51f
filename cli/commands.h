#pragma once

#include <vector>

#include "command.h"

namespace sward::cli {

// One file each.
Command renderCommand();
Command compareCommand();
Command assembleCommand();
Command checkCommand();
Command initCommand();
Command schemaCommand();
Command diffCommand();
Command backendsCommand();
Command completionsCommand();
Command manualCommand();

inline std::vector<Command> allCommands() {
  return {
      renderCommand(), compareCommand(), assembleCommand(), diffCommand(),        checkCommand(),
      initCommand(),   schemaCommand(),  backendsCommand(), completionsCommand(), manualCommand(),
  };
}

}  // namespace sward::cli
