#include "scene/keys/convert.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/path.h"
#include "scene/keys/problems.h"
#include "scene/keys/quantities.h"

namespace sward {
namespace {

using TextOptions = std::map<std::string, std::string>;
constexpr size_t kLongestText = 4096;
constexpr size_t kMostOptions = 100;

bool isWord(const Value& value, std::string_view word) { return canonicalName(value.text) == word; }

// A number or a flag may stand for its text, since the command line cannot tell them apart either.
std::optional<std::string> textIn(const Value& value) {
  const bool scalar =
      value.kind == Value::Kind::text || value.kind == Value::Kind::number || value.kind == Value::Kind::flag;
  if (!scalar || value.text.size() > kLongestText || value.text.find('\0') != std::string::npos) return std::nullopt;
  return plainText(value);
}

bool within(double number, Range range) {
  return range.endsOnly ? number == range.least || number == range.most : number >= range.least && number <= range.most;
}

template <typename Number>
std::optional<Number> numberWithin(const Value& value, Range range) {
  const std::optional<double> number = numberIn(value);
  if (!number || !within(*number, range) || double(Number(*number)) != *number) return std::nullopt;
  return Number(*number);
}

std::optional<glm::dvec3> tripleWithin(const Value& value, Range range) {
  if (value.items.size() != 3) return std::nullopt;
  glm::dvec3 triple{};
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<double> number = numberWithin<double>(value.items[axis], range);
    if (!number) return std::nullopt;
    triple[axis] = *number;
  }
  return triple;
}

std::optional<Color> colorIn(const Value& value) {
  const std::optional<glm::dvec3> triple = tripleWithin(value, {0, 1});
  return triple ? Color{triple->x, triple->y, triple->z} : parseHexColor(value.text);
}

std::optional<bool> flagIn(const Value& value) {
  const std::string word = canonicalName(textIn(value).value_or(""));
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

std::optional<int> choiceIn(const Value& value, std::span<const std::string_view> options) {
  const std::string word = canonicalName(textIn(value).value_or(""));
  const auto separates = [](char letter) { return letter == '-' || letter == '_' || letter == ' '; };
  const auto alike = [&](char first, char second) {
    return first == second || (separates(first) && separates(second));
  };
  for (size_t index = 0; index < options.size(); ++index) {
    if (std::equal(word.begin(), word.end(), options[index].begin(), options[index].end(), alike)) return int(index);
  }
  return std::nullopt;
}

std::optional<InputFile> fileIn(const Value& value) {
  const std::optional<std::string> path = textIn(value);
  if (!path) return std::nullopt;
  if (path->empty() || isWord(value, "none")) return InputFile{};
  return InputFile{utf8(value.origin.source->folder / pathFromUtf8(*path))};
}

std::optional<std::vector<std::string>> textsIn(const Value& value) {
  std::vector<std::string> texts;
  for (const Value& item : value.kind == Value::Kind::array ? std::span(value.items) : std::span(&value, 1)) {
    texts.push_back(textIn(item).value_or(""));
    if (texts.back().empty()) return std::nullopt;
  }
  return texts.empty() ? std::nullopt : std::optional(texts);
}

// Options merge key by key, as tables do.
std::optional<TextOptions> optionsIn(const Value& value, TextOptions options) {
  if (value.kind != Value::Kind::table) return std::nullopt;
  for (const Assignment& member : value.members) {
    const std::optional<std::string> text = textIn(member.value);
    if (!text) return std::nullopt;
    options[member.key] = *text;
    if (options.size() > kMostOptions) return std::nullopt;
  }
  return options;
}

template <typename Member, typename Parsed>
bool keep(Member& member, const std::optional<Parsed>& parsed) {
  if (parsed) member = *parsed;
  return parsed.has_value();
}

template <typename Number>
bool keepOrClear(std::optional<Number>& member, const Value& value, const std::optional<Number>& parsed) {
  if (!parsed && !isWord(value, "none")) return false;
  member = parsed;
  return true;
}

Value tripleValue(double first, double second, double third) {
  return arrayValue({numberValue(first), numberValue(second), numberValue(third)});
}

Value colorValue(const Color& color) {
  const auto level = [](double channel) { return std::lround(channel * 255); };
  const std::string hex = fmt::format("#{:02x}{:02x}{:02x}", level(color.red), level(color.green), level(color.blue));
  return parseHexColor(hex) == color ? textValue(hex) : tripleValue(color.red, color.green, color.blue);
}

template <typename Number>
Value optionalValue(const std::optional<Number>& number) {
  return number ? numberValue(double(*number)) : Value{};
}

}  // namespace

bool store(const Key& key, const Value& value) {
  const Range range = key.range;
  return std::visit(
      Overloaded{[&](bool* flag) { return keep(*flag, flagIn(value)); },
                 [&](int* whole) { return keep(*whole, numberWithin<int>(value, range)); },
                 [&](double* number) { return keep(*number, numberWithin<double>(value, range)); },
                 [&](std::optional<int>* whole) { return keepOrClear(*whole, value, numberWithin<int>(value, range)); },
                 [&](std::optional<double>* number) {
                   return keepOrClear(*number, value, numberWithin<double>(value, range));
                 },
                 [&](glm::dvec3* point) { return keep(*point, tripleWithin(value, range)); },
                 [&](Color* color) { return keep(*color, colorIn(value)); },
                 [&](Key::Backdrop backdrop) {
                   return keep(*backdrop.color, isWord(value, "transparent") ? Color{0, 0, 0, 0} : colorIn(value));
                 },
                 [&](Key::Choice choice) { return keep(*choice.index, choiceIn(value, choice.options)); },
                 [&](Key::File file) { return keep(*file.file, fileIn(value)); },
                 [&](Rational* rate) {
                   const std::optional<Rational> parsed = parseRate(plainText(value));
                   return parsed && within(parsed->value(), range) && keep(*rate, parsed);
                 },
                 [&](ByteSize* size) {
                   const std::optional<int64_t> bytes = parseByteSize(plainText(value));
                   return (!bytes || within(double(*bytes), range)) && keepOrClear(size->bytes, value, bytes);
                 },
                 [&](std::string* text) { return keep(*text, textIn(value)); },
                 [&](std::vector<std::string>* texts) { return keep(*texts, textsIn(value)); },
                 [&](TextOptions* options) { return keep(*options, optionsIn(value, *options)); }},
      key.member);
}

Value valueOf(const Key& key) {
  return std::visit(
      Overloaded{[](bool* flag) { return flagValue(*flag); }, [](int* whole) { return numberValue(*whole); },
                 [](double* number) { return numberValue(*number); },
                 [](std::optional<int>* whole) { return optionalValue(*whole); },
                 [](std::optional<double>* number) { return optionalValue(*number); },
                 [](glm::dvec3* point) { return tripleValue(point->x, point->y, point->z); },
                 [](Color* color) { return colorValue(*color); },
                 [](Key::Backdrop back) {
                   return back.color->alpha == 0 ? textValue("transparent") : colorValue(*back.color);
                 },
                 [](Key::Choice choice) { return textValue(std::string(choice.options[*choice.index])); },
                 [](Key::File file) { return file.file->path.empty() ? Value{} : textValue(file.file->path); },
                 [](Rational* rate) {
                   if (parseRate(fmt::to_string(rate->value())) == *rate) {
                     if (rate->denominator != 1001) return numberValue(rate->value());
                   }
                   return textValue(fmt::format("{}/{}", rate->numerator, rate->denominator));
                 },
                 [](ByteSize* size) { return optionalValue(size->bytes); },
                 [](std::string* text) { return textValue(*text); },
                 [](std::vector<std::string>* texts) {
                   Value list = arrayValue({});
                   for (const std::string& text : *texts) list.items.push_back(textValue(text));
                   return texts->size() == 1 ? list.items.front() : list;
                 },
                 [](TextOptions* options) {
                   Value table = tableValue({});
                   for (const auto& [name, text] : *options) table.members.push_back({name, textValue(text)});
                   return table;
                 }},
      key.member);
}

std::string allowedValues(const Key& key) {
  const std::string between =
      fmt::format(fmt::runtime(key.range.endsOnly ? "{} or {}" : "between {} and {}"), key.range.least, key.range.most);
  const std::string whole = key.range.endsOnly ? between : "a whole number " + between;
  const std::string color = R"("#rrggbb" or [r, g, b] from 0 to 1)", orNone = R"(, or "none")";
  return std::visit<std::string>(
      Overloaded{[&](bool*) { return "true or false"; }, [&](int*) { return std::string(whole); },
                 [&](double*) { return "a number " + between; }, [&](std::optional<int>*) { return whole + orNone; },
                 [&](std::optional<double>*) { return "a number " + between + orNone; },
                 [&](glm::dvec3*) { return "[x, y, z], each " + between; }, [&](Color*) { return std::string(color); },
                 [&](Key::Backdrop) { return R"("transparent", )" + color; },
                 [&](Key::Choice choice) { return fmt::format("one of {}", fmt::join(choice.options, ", ")); },
                 [&](Key::File) { return "a file's path" + orNone; },
                 [&](Rational*) { return "a rate " + between + R"(, with at most six decimals or as "30000/1001")"; },
                 [&](ByteSize*) {
                   return fmt::format(R"(a size such as "10MB", of at least {} bytes{})", key.range.least, orNone);
                 },
                 [&](std::string*) { return fmt::format("text of at most {} bytes", kLongestText); },
                 [&](std::vector<std::string>*) { return "a path, or a list of them"; },
                 [&](TextOptions*) {
                   return fmt::format(R"(a table such as {{ tune = "film" }}, of at most {} options)", kMostOptions);
                 }},
      key.member);
}

std::string refusal(std::string_view path, const Key& key, const Value& value) {
  std::string given = numberIn(value) ? excerpt(numberValue(numberIn(value).value_or(0))) : excerpt(value);
  if (value.kind == Value::Kind::unset) given = "a date or a time";
  std::string message = fmt::format("{} is {}, but must be {}", path, given, allowedValues(key));
  if (const auto* choice = std::get_if<Key::Choice>(&key.member)) {
    const std::vector<std::string> options(choice->options.begin(), choice->options.end());
    const NearestName nearest = nearestName(canonicalName(value.text), options);
    if (nearest.close) message += fmt::format("; did you mean '{}'?", nearest.name);
  }
  return message;
}

}  // namespace sward
