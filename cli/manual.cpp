#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>

#include "commands.h"

namespace sward::cli {
namespace {

std::string roffText(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      case '\n':
        escaped += "\n\\&";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

void printManualSection(const Command& command) {
  std::string usage = "sward " + command.name;
  for (const Option& option : command.options) {
    if (!option.isPositional()) continue;
    const std::string argument = option.names + (option.isRepeatable() ? "..." : "");
    usage += option.required ? " " + argument : " [" + argument + "]";
  }
  fmt::print(".SS {}\n{}.\n", roffText(usage), roffText(command.summary));
  for (const Option& option : command.options) {
    const std::string value =
        option.choices.empty() ? option.valueName : fmt::to_string(fmt::join(option.choices, "|"));
    fmt::print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roffText(fmt::to_string(fmt::join(option.spellings(), ", "))),
               roffText(value), roffText(option.help));
  }
  if (command.examples.empty()) return;
  fmt::print(".PP\n.RS\n.EX\n{}\n.EE\n.RE\n", roffText(fmt::to_string(fmt::join(command.examples, "\n"))));
}

int printManual() {
  fmt::print(R"(.TH SWARD 1 "" "sward {}"
.SH NAME
sward \- render grass to videos and pictures
.SH SYNOPSIS
\fBsward\fR \fICOMMAND\fR [\fIOPTION\fR...]
.SH DESCRIPTION
sward draws the grass that a TOML scene file describes, on a GPU or on the CPU, with no display.
\fBsward init\fR prints a commented scene to start from.
.SH COMMANDS
)",
             SWARD_VERSION);
  for (const Command& command : allCommands()) printManualSection(command);
  fmt::print(R"(.SH EXIT STATUS
.TP
{}
Every output is complete.
.TP
{}
\fBdiff\fR found a difference.
.TP
{}
Bad arguments or input; nothing was written.
.TP
{}
A device, an encoder or the disk failed; each file is wholly old or wholly new.
.TP
130, 143
Interrupted, terminated; likewise.
.SH FILES
Under the prefix that sward is installed in:
.TP
\fIshare/doc/sward\fR
The guides, and the reference of scene keys.
.TP
\fIshare/sward\fR
Example scenes, and the JSON Schema of the scene file.
)",
             kExitSuccess, kExitDifference, kExitBadInput, kExitRunFailed);
  return kExitSuccess;
}

}  // namespace

Command manualCommand() {
  return {.name = "manual",
          .summary = "Print the manual page, as roff",
          .examples = {"sward manual | man -l -"},
          .run = printManual};
}

}  // namespace sward::cli
