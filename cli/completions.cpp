#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <string_view>

#include "commands.h"

namespace sward::cli {
namespace {

// Puts a backslash before each of `specials`.
std::string backslashed(std::string_view text, std::string_view specials) {
  std::string escaped;
  for (const char letter : text) {
    if (specials.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

// Commands, options and choices are plain words, so only descriptions need quoting.
void printForBash(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::vector<std::string> flags{"--help"};
    std::string lastCase;
    for (const Option& option : command.options) {
      const std::string words = fmt::format("words='{}' ;;\n", fmt::join(option.choices, " "));
      if (option.isPositional()) lastCase = fmt::format("    {}\\ *) {}", command.name, words);
      if (option.isPositional()) continue;
      for (const std::string& spelling : option.spellings()) {
        flags.push_back(spelling);
        if (!option.isFlag()) cases += fmt::format("    '{} {} '*) {}", command.name, spelling, words);
      }
    }
    cases += fmt::format("    {}\\ *\\ -*) words='{}' ;;\n{}", command.name, fmt::join(flags, " "), lastCase);
  }
  fmt::print(R"(_sward() {{
  local words=
  ((COMP_CWORD == 1)) && words='{} --help --version'
  ((COMP_CWORD > 1)) && case "${{COMP_WORDS[1]}} $3 $2" in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _sward sward
)",
             fmt::join(names, " "), cases);
}

std::string zshQuoted(std::string_view text) { return '"' + backslashed(text, "\"$`\\") + '"'; }

void printForZsh(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += fmt::format("    {}\n", zshQuoted(command.name + ":" + command.summary));
    cases += fmt::format("  {}) _arguments -s --help", command.name);
    for (const Option& option : command.options) {
      const std::string values =
          option.choices.empty() ? ": :_files" : fmt::format(": :({})", fmt::join(option.choices, " "));
      for (const std::string& spelling : option.spellings()) {
        const std::string described =
            fmt::format("{}[{}]{}", spelling, backslashed(option.help, "[]:\\"), option.isFlag() ? "" : values);
        cases +=
            " \\\n    " + zshQuoted((option.isRepeatable() ? "*" : "") + (option.isPositional() ? values : described));
      }
    }
    cases += " ;;\n";
  }
  fmt::print(R"(#compdef sward
if ((CURRENT == 2)); then
  local -a names=(
{}  )
  _describe command names
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
             names, cases);
}

void printForFish(const std::vector<Command>& commands) {
  for (const Command& command : commands) {
    fmt::print("complete -c sward -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
               backslashed(command.summary, "'\\"));
    for (const Option& option : command.options) {
      std::string line = fmt::format("complete -c sward -n '__fish_seen_subcommand_from {}'", command.name);
      if (!option.isPositional()) {
        for (const std::string& spelling : option.spellings()) {
          line += spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
        }
        if (!option.isFlag()) line += " -r";
      }
      if (!option.choices.empty()) line += fmt::format(" -f -a '{}'", fmt::join(option.choices, " "));
      fmt::print("{} -d '{}'\n", line, backslashed(option.help, "'\\"));
    }
  }
}

}  // namespace

Command completionsCommand() {
  const auto shell = std::make_shared<std::string>();
  return {.name = "completions",
          .summary = "Print a shell's completions for sward",
          .options = {{.names = "SHELL",
                       .target = shell.get(),
                       .help = "Which shell",
                       .choices = {"bash", "zsh", "fish"},
                       .required = true}},
          .examples = {"source <(sward completions bash)"},
          .run = [shell] {
            (*shell == "bash" ? printForBash : *shell == "zsh" ? printForZsh : printForFish)(allCommands());
            return kExitSuccess;
          }};
}

}  // namespace sward::cli
