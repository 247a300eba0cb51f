#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sward {

// A scene file, or one argument of the command line.
struct SourceText {
  std::string name{};
  std::filesystem::path folder{};  // where its relative paths start
};

struct Origin {
  std::shared_ptr<const SourceText> source{};
  uint32_t line = 0;  // from 1; an argument has none
  uint32_t column = 0;
};

struct Assignment;
// Tables are flat: `[shell] layers = 4` is one assignment, to `shell.layers`.
using Assignments = std::vector<Assignment>;

// What a key is given, before the table of keys says what it means.
struct Value {
  enum class Kind { unset, flag, number, text, array, table };

  Kind kind = Kind::unset;
  double number = 0;  // a flag is 0 or 1
  std::string text{};
  std::vector<Value> items{};
  Assignments members;  // Clang takes no initialiser while Assignment is incomplete
  Origin origin{};
};

struct Assignment {
  std::string key{};
  Value value{};
  Origin origin{};  // of the key
};

Value flagValue(bool flag);
Value numberValue(double number);
Value textValue(std::string text);
Value arrayValue(std::vector<Value> items);
Value tableValue(Assignments members);

// A number, or text that holds one.
std::optional<double> numberIn(const Value& value);

// On one line. Equal values give equal text.
std::string tomlText(const Value& value);
// As tomlText(), but without quotes round text.
std::string plainText(const Value& value);
// As tomlText(), but cut short enough for a message.
std::string excerpt(const Value& value);

std::string_view trimmed(std::string_view text);
// In lower case, and with no spaces round it or its dots.
std::string canonicalName(std::string_view name);
// `rest` if the key is `parent.rest`.
std::optional<std::string_view> below(std::string_view parent, std::string_view key);
// `parent.name`, or whichever of the two is not empty.
std::string joinKey(std::string_view parent, std::string_view name);

// The last assignment to a key, or null.
const Assignment* findAssignment(const Assignments& assignments, std::string_view key);

}  // namespace sward
