#include "scene/print/placeholders.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/error.h"
#include "scene/print/entries.h"
#include "scene/print/lookup.h"

namespace sward {
namespace {

// fmt would make a gigabyte of `{frame:999999999}`.
bool asksForTooMuch(std::string_view format) {
  int digits = 0;
  for (const char symbol : format) {
    digits = symbol >= '0' && symbol <= '9' ? digits + int(digits > 0 || symbol != '0') : 0;
    if (digits > 2) return true;
  }
  return false;
}

std::string formatted(const Value& value, std::string_view format) {
  if (format.empty()) {
    // Between two keyframes a number has seventeen digits, which nobody wants to read.
    const bool fractional = value.kind == Value::Kind::number && value.number != std::round(value.number);
    return fractional ? fmt::format("{:.6g}", value.number) : plainText(value);
  }
  if (asksForTooMuch(format)) throw fmt::format_error("a width or a precision may be at most 99");
  const std::string pattern = fmt::format("{{:{}}}", format);
  if (value.kind != Value::Kind::number) return fmt::format(fmt::runtime(pattern), plainText(value));
  if (std::string_view("bBdoxX").find(format.back()) != std::string_view::npos) {
    return fmt::format(fmt::runtime(pattern), std::llround(value.number));
  }
  return fmt::format(fmt::runtime(pattern), value.number);
}

using PlaceholderText = std::function<std::string(const std::string& name, std::string_view format)>;

// With `keepEscapes`, a doubled brace stays doubled.
std::string expandPlaceholders(std::string_view pattern, const PlaceholderText& textOf, bool keepEscapes = false) {
  std::string text;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const char symbol = pattern[at];
    const bool brace = symbol == '{' || symbol == '}';
    if (!brace || (at + 1 < pattern.size() && pattern[at + 1] == symbol)) {
      text.append(brace && keepEscapes ? 2 : 1, symbol);
      at += size_t(brace);
      continue;
    }
    const size_t end = pattern.find_first_of("{}", at + 1);
    if (symbol == '}' || end == pattern.npos || pattern[end] != '}') {
      throw InputError(fmt::format("'{0}' has no partner; write '{0}{0}' for the brace itself", symbol));
    }
    const std::string_view inside = pattern.substr(at + 1, end - at - 1);
    const size_t colon = inside.find(':');
    try {
      text += textOf(canonicalName(inside.substr(0, colon)), colon == inside.npos ? "" : inside.substr(colon + 1));
    } catch (const std::runtime_error& error) {  // an unknown key, or a bad format
      throw InputError(fmt::format("in {{{}}}, {}", inside, error.what()));
    }
    at = end;
  }
  return text;
}

Value placeholderValue(const std::string& name, const Variant& variant, const Scene& scene) {
  if (name == "name") return textValue(variant.sceneName);
  if (name == "variant") return textValue(variant.name);
  if (name == "time.frames") return numberValue(double(frameCount(scene)));
  if (name == "time.duration") return numberValue(scene.time.duration.value_or(clipSeconds(scene)));
  return entryOf(scene, name);
}

// What Windows forbids in a name is replaced everywhere, so that one scene makes the same files on every platform.
std::string safeInAPath(std::string text) {
  const auto unsafe = [](char symbol) {
    return uint8_t(symbol) < 0x20 || std::string_view(R"(/\:*?"<>|#%)").find(symbol) != std::string_view::npos;
  };
  std::replace_if(text.begin(), text.end(), unsafe, '_');
  if (text.find_first_not_of(". ") == text.npos) std::replace(text.begin(), text.end(), '.', '_');
  return text;
}

}  // namespace

std::string expandPath(std::string_view pattern, const Variant& variant) {
  return expandPlaceholders(pattern, [&](const std::string& name, std::string_view format) {
    if (name == "frame" || name == "time") throw InputError("only captions have this; number frames with #### or %04d");
    const Value value = placeholderValue(name, variant, variant.scene);
    const std::string text = safeInAPath(format.empty() ? plainText(value) : formatted(value, format));
    // An empty value would turn `{variant}/a.png` into a path from the root.
    return text.empty() ? "default" : text;
  });
}

std::string expandCaption(std::string_view text, const Variant& variant, const Scene& animated, int64_t frameNumber) {
  return expandPlaceholders(text, [&](const std::string& name, std::string_view format) {
    if (name == "frame") return formatted(numberValue(double(frameNumber)), format);
    if (name == "time")
      return formatted(numberValue(secondsAt(animated, double(frameNumber))), format.empty() ? ".2f" : format);
    return formatted(placeholderValue(name, variant, animated), format);
  });
}

std::vector<std::string> placeholdersIn(std::string_view text) {
  std::vector<std::string> names;
  expandPlaceholders(text, [&](const std::string& name, std::string_view /*format*/) {
    names.push_back(name);
    return "";
  });
  return names;
}

Scene withCaptionsPinned(const Variant& variant, std::initializer_list<std::string_view> names) {
  Scene scene = variant.scene;
  for (CaptionSettings& caption : scene.captions) {
    bool changed = false;
    const auto pin = [&](const std::string& name, std::string_view format) {
      const bool pinned = std::ranges::count(names, name) > 0 || name == "output.path" || isFileKey(scene, name);
      if (!pinned) return fmt::format("{{{}{}{}}}", name, format.empty() ? "" : ":", format);
      changed = true;
      std::string escaped;
      for (const char symbol : formatted(placeholderValue(name, variant, variant.scene), format))
        escaped.append(symbol == '{' || symbol == '}' ? 2 : 1, symbol);
      return escaped;
    };
    std::string text = expandPlaceholders(caption.text, pin, true);
    if (changed) caption.text = std::move(text);
  }
  return scene;
}

}  // namespace sward
