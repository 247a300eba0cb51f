#include "scene/load/toml_input.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "scene/load/toml_library.h"

namespace sward {
namespace {

// Just past the string that opens at `start`.
size_t endOfString(std::string_view text, size_t start) {
  const char quote = text[start];
  const std::string_view triple = quote == '"' ? R"(""")" : "'''";
  const bool multiline = text.substr(start).starts_with(triple);
  for (size_t at = start + (multiline ? 3 : 1); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (multiline && text.substr(at).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, at), text.size());
    } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    }
  }
  return text.size();
}

// toml++ recurses through dotted keys without bound, and two bytes of text can cost it hundreds in memory.
std::optional<std::string> limitPassed(std::string_view text) {
  constexpr int kDeepestNesting = 16, kMostValues = 1'000'000;
  int brackets = 0, dots = 0, values = 0;
  for (size_t at = 0; at < text.size();) {
    const char symbol = text[at];
    if (symbol == '"' || symbol == '\'') {
      at = endOfString(text, at);
      continue;
    }
    at = symbol == '#' ? text.find('\n', at) : at + 1;
    if (symbol == '[' || symbol == '{') ++brackets;
    if (symbol == ']' || symbol == '}') --brackets;
    if (symbol == ',' || symbol == '=' || symbol == '\n') dots = 0;
    if (symbol == '.') ++dots;
    if (std::string_view(",=.[{").find(symbol) != std::string_view::npos) ++values;
    if (std::max(brackets, dots) > kDeepestNesting) return fmt::format("nesting {} deep", kDeepestNesting);
    if (values > kMostValues) return fmt::format("{} keys and values", kMostValues);
  }
  return std::nullopt;
}

constexpr const char* kBackslashCure =
    "a backslash in double quotes starts an escape, so write a path with forward slashes, or in single quotes";

std::string_view lineOf(std::string_view text, uint32_t number) {
  for (; number > 1; --number) text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

// What people most often did, when toml++ says this.
std::string hintFor(std::string_view description, std::string_view line) {
  if (description.ends_with("could not determine value type"))
    return "; text and colours need straight quotes round them";
  if (description.ends_with("utf-8 sequence")) return "; save the file as UTF-8, not as UTF-16 or ANSI";
  const bool inString =
      description.find("string") != description.npos || description.find("scalar") != description.npos;
  return inString && line.find('\\') != line.npos ? fmt::format("; {}", kBackslashCure) : "";
}

// Turns toml++'s tree into flat assignments.
class Flattener {
 public:
  Flattener(std::shared_ptr<const SourceText> source, bool hasLines, Problems& problems)
      : source_(std::move(source)), hasLines_(hasLines), problems_(problems) {}

  Assignments flatten(const toml::table& table) {
    Assignments flat;
    append(table, "", flat);
    std::stable_sort(flat.begin(), flat.end(), [](const Assignment& first, const Assignment& second) {
      return std::pair(first.origin.line, first.origin.column) < std::pair(second.origin.line, second.origin.column);
    });
    std::set<std::string_view> seen;
    for (const Assignment& each : flat) {
      if (!seen.insert(each.key).second) problems_.add(each.origin, fmt::format("'{}' is given twice", each.key));
    }
    return flat;
  }

  Value convert(const toml::node& node) {
    Value value;  // a date or a time stays unset, which no key takes
    if (const auto* text = node.as_string()) value = textValue(text->get());
    if (const auto* whole = node.as_integer()) value = numberValue(double(whole->get()));
    if (const auto* number = node.as_floating_point()) value = numberValue(number->get());
    if (const auto* flag = node.as_boolean()) value = flagValue(flag->get());
    if (const auto* table = node.as_table()) value = tableValue(flatten(*table));
    if (const auto* array = node.as_array()) {
      value.kind = Value::Kind::array;
      value.items.reserve(array->size());
      for (const toml::node& item : *array) value.items.push_back(convert(item));
    }
    value.origin = originOf(node.source());
    return value;
  }

 private:
  void append(const toml::table& table, const std::string& parent, Assignments& flat) {
    constexpr size_t kLongestName = 200;  // every key below a table repeats its name
    for (const auto& [name, node] : table) {
      const std::string canonical = canonicalName(name.str());
      if (canonical.empty() || canonical.size() > kLongestName) {
        problems_.add(originOf(name.source()), fmt::format("a key's name must have 1 to {} letters", kLongestName));
      } else if (node.is_table() && !node.as_table()->empty()) {
        append(*node.as_table(), joinKey(parent, canonical), flat);
      } else {
        flat.push_back({joinKey(parent, canonical), convert(node), originOf(name.source())});
      }
    }
  }

  Origin originOf(const toml::source_region& region) const {
    return hasLines_ ? Origin{source_, region.begin.line, region.begin.column} : Origin{source_};
  }

  std::shared_ptr<const SourceText> source_;
  bool hasLines_;
  Problems& problems_;
};

std::optional<Value> tomlValue(const std::string& text, const Origin& origin, Problems& problems) {
  if (limitPassed(text)) return std::nullopt;
  try {
    const toml::table table = toml::parse("value = " + text);
    if (table.size() != 1) return std::nullopt;
    return Flattener(origin.source, false, problems).convert(*table.get("value"));
  } catch (const toml::parse_error&) {
    return std::nullopt;
  }
}

Value argumentValue(std::string_view text, const Origin& origin, Problems& problems) {
  std::optional<Value> value;
  if (trimmed(text).find_first_of("[{\"'") == 0) value = tomlValue(std::string(text), origin, problems);
  if (!value) value = textValue(std::string(trimmed(text)));
  value->origin = origin;
  return *value;
}

// An assignment whose value is still the text after the equals sign.
std::optional<Assignment> splitArgument(std::string_view flag, std::string_view argument, Problems& problems) {
  const Origin origin{std::make_shared<SourceText>(SourceText{fmt::format("{} {}", flag, argument)})};
  const size_t equals = argument.find('=');
  const std::string key = canonicalName(argument.substr(0, equals));
  if (equals == argument.npos || key.empty()) {
    problems.add(origin, "expected a key, '=' and a value, as in shell.layers=48");
    return std::nullopt;
  }
  if (!tomlValue(tomlText(textValue(std::string(argument))), origin, problems)) {
    problems.add(origin, "this is not UTF-8 text");
    return std::nullopt;
  }
  return Assignment{key, textValue(std::string(argument.substr(equals + 1))), origin};
}

}  // namespace

Assignments parseToml(std::string_view text, const std::shared_ptr<const SourceText>& source, Problems& problems) {
  if (const std::optional<std::string> limit = limitPassed(text)) {
    problems.add({source}, "the scene passes the limit of " + *limit);
    return {};
  }
  try {
    return Flattener(source, true, problems).flatten(toml::parse(text));
  } catch (const toml::parse_error& error) {
    problems.add({source, error.source().begin.line, error.source().begin.column},
                 fmt::format("this is not valid TOML: {}{}", error.description(),
                             hintFor(error.description(), lineOf(text, error.source().begin.line))));
    return {};
  }
}

std::optional<std::string> escapeInPath(const Value& path) {
  for (const Value& item : path.items) {
    if (std::optional<std::string> escape = escapeInPath(item)) return escape;
  }
  const auto isControl = [](char letter) { return uint8_t(letter) < ' '; };
  if (path.origin.line == 0 || std::ranges::none_of(path.text, isControl)) return std::nullopt;
  return fmt::format("is {}, which holds a control character: {}", excerpt(path), kBackslashCure);
}

std::optional<Assignment> parseSet(std::string_view argument, Problems& problems) {
  std::optional<Assignment> assignment = splitArgument("--set", argument, problems);
  if (assignment) assignment->value = argumentValue(assignment->value.text, assignment->origin, problems);
  return assignment;
}

std::optional<Assignment> parseVary(std::string_view argument, Problems& problems) {
  std::optional<Assignment> assignment = splitArgument("--vary", argument, problems);
  if (!assignment) return std::nullopt;
  const std::string list = assignment->value.text + ',';
  std::vector<Value> items;
  int brackets = 0;
  for (size_t start = 0, at = 0; at < list.size(); ++at) {
    const char symbol = list[at];
    const std::string_view item = std::string_view(list).substr(start, at - start);
    if ((symbol == '"' || symbol == '\'') && (brackets > 0 || trimmed(item).empty())) {
      at = std::max(at, std::min(endOfString(list, at), list.size() - 1) - 1);
    }
    if (symbol == '[' || symbol == '{') ++brackets;
    if (symbol == ']' || symbol == '}') --brackets;
    if (symbol == ',' && (brackets <= 0 || at + 1 == list.size())) {
      items.push_back(argumentValue(item, assignment->origin, problems));
      start = at + 1;
    }
  }
  assignment->value = arrayValue(std::move(items));
  assignment->value.origin = assignment->origin;
  return assignment;
}

}  // namespace sward
