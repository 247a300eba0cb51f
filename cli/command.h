#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Commands are plain descriptions, so that only command_line.cpp pays for compiling CLI11.
namespace sward::cli {

constexpr int kExitSuccess = 0;
constexpr int kExitDifference = 1;
constexpr int kExitBadInput = 2;
constexpr int kExitRunFailed = 3;

struct Option {
  std::string names{};  // "-o,--output", or "SCENE" for a positional argument
  // A bool is a flag, and a list may be repeated. A string's first value is its default.
  std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*> target{};
  std::string valueName{};
  std::string help{};
  std::vector<std::string> choices{};  // matched in any letter case; none allows anything
  bool required = false;

  bool isPositional() const { return !names.starts_with('-'); }
  bool isFlag() const { return std::holds_alternative<bool*>(target); }
  bool isRepeatable() const { return std::holds_alternative<std::vector<std::string>*>(target); }
  std::vector<std::string> spellings() const {
    const size_t comma = names.find(',');
    if (comma == std::string::npos) return {names};
    return {names.substr(0, comma), names.substr(comma + 1)};
  }
};

struct Command {
  std::string name{};
  std::string summary{};
  std::vector<Option> options{};
  std::vector<std::string> examples{};
  // Returns the exit code, or throws InputError or RunError. It owns what the options point at.
  std::function<int()> run{};
};

}  // namespace sward::cli
