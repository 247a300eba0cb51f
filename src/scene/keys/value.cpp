#include "scene/keys/value.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/text.h"

namespace sward {
namespace {

std::string tomlString(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') {
      quoted += {'\\', byte};
    } else if (byte == '\n') {
      quoted += "\\n";
    } else if (uint8_t(byte) < 0x20 || byte == 0x7f) {
      quoted += fmt::format("\\u{:04x}", int(byte));
    } else {
      quoted += byte;
    }
  }
  return quoted + '"';
}

std::string tomlKey(const std::string& key) {
  const bool bare = !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == key.npos;
  return bare ? key : tomlString(key);
}

}  // namespace

Value flagValue(bool flag) { return {.kind = Value::Kind::flag, .number = double(flag), .members = {}}; }
// Adding zero turns -0, which TOML would read back as 0, into 0.
Value numberValue(double number) { return {.kind = Value::Kind::number, .number = number + 0.0, .members = {}}; }
Value textValue(std::string text) { return {.kind = Value::Kind::text, .text = std::move(text), .members = {}}; }
Value arrayValue(std::vector<Value> items) {
  return {.kind = Value::Kind::array, .items = std::move(items), .members = {}};
}
Value tableValue(Assignments members) { return {.kind = Value::Kind::table, .members = std::move(members)}; }

std::optional<double> numberIn(const Value& value) {
  if (value.kind == Value::Kind::number) return value.number;
  std::string_view digits = trimmed(value.text);
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  double number = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (result.ec != std::errc() || result.ptr != digits.data() + digits.size()) return std::nullopt;
  return number + 0.0;
}

std::string tomlText(const Value& value) {
  std::string parts;
  switch (value.kind) {
    case Value::Kind::unset:
      return "\"none\"";
    case Value::Kind::flag:
      return value.number != 0 ? "true" : "false";
    case Value::Kind::number:
      return fmt::to_string(value.number);
    case Value::Kind::text:
      return tomlString(value.text);
    case Value::Kind::array:
      for (const Value& item : value.items) parts += (parts.empty() ? "" : ", ") + tomlText(item);
      return '[' + parts + ']';
    case Value::Kind::table:
      for (const Assignment& member : value.members) {
        parts += (parts.empty() ? " " : ", ") + tomlKey(member.key) + " = " + tomlText(member.value);
      }
      return parts.empty() ? "{}" : '{' + parts + " }";
  }
  return parts;
}

std::string plainText(const Value& value) {
  if (value.kind == Value::Kind::unset) return "none";
  return value.kind == Value::Kind::text ? value.text : tomlText(value);
}

std::string excerpt(const Value& value) {
  std::string text = tomlText(value);
  size_t length = 60;
  if (text.size() <= length) return text;
  while (length > 0 && (uint8_t(text[length]) & 0xc0) == 0x80) --length;  // not inside a character
  return text.substr(0, length) + "...";
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::string canonicalName(std::string_view name) {
  std::string canonical;
  for (size_t start = 0; start <= name.size();) {
    const size_t end = std::min(name.find('.', start), name.size());
    if (start > 0) canonical += '.';
    canonical += trimmed(name.substr(start, end - start));
    start = end + 1;
  }
  return lowerCase(std::move(canonical));
}

std::optional<std::string_view> below(std::string_view parent, std::string_view key) {
  if (key.size() <= parent.size() || key[parent.size()] != '.' || !key.starts_with(parent)) return std::nullopt;
  return key.substr(parent.size() + 1);
}

std::string joinKey(std::string_view parent, std::string_view name) {
  std::string key(parent);
  if (!parent.empty() && !name.empty()) key += '.';
  return key += name;
}

const Assignment* findAssignment(const Assignments& assignments, std::string_view key) {
  const auto found =
      std::find_if(assignments.rbegin(), assignments.rend(), [&](const Assignment& each) { return each.key == key; });
  return found == assignments.rend() ? nullptr : &*found;
}

}  // namespace sward
