#include "scene/keys/quantities.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>

#include "scene/keys/value.h"

namespace sward {
namespace {

std::optional<double> positiveNumber(std::string_view text, double most) {
  const std::optional<double> number = numberIn(textValue(std::string(text)));
  return number && *number > 0 && *number <= most ? number : std::nullopt;
}

// Containers hold each term in 32 bits.
constexpr double kLargestTerm = 2e9;

std::optional<Rational> lowestTerms(double numerator, double denominator) {
  if (numerator != std::round(numerator) || denominator != std::round(denominator)) return std::nullopt;
  const int64_t divisor = std::gcd(int64_t(numerator), int64_t(denominator));
  return Rational{int64_t(numerator) / divisor, int64_t(denominator) / divisor};
}

}  // namespace

std::optional<Rational> parseRate(std::string_view text) {
  const size_t slash = text.find('/');
  const std::optional<double> rate = positiveNumber(text.substr(0, slash), kLargestTerm);
  if (!rate) return std::nullopt;
  if (slash != text.npos) {
    const std::optional<double> denominator = positiveNumber(text.substr(slash + 1), kLargestTerm);
    return denominator ? lowestTerms(*rate, *denominator) : std::nullopt;
  }
  for (const double nominal : {15, 24, 30, 48, 60, 120, 240}) {
    if (std::abs(*rate - nominal * 1000 / 1001) < 0.0045) return lowestTerms(nominal * 1000, 1001);
  }
  constexpr double kMillion = 1e6;
  const double millionths = std::round(*rate * kMillion);
  return millionths / kMillion == *rate ? lowestTerms(millionths, kMillion) : std::nullopt;
}

std::optional<int64_t> parseByteSize(std::string_view text) {
  static const std::map<std::string, double, std::less<>> kUnits = {
      {"", 1},    {"b", 1},    {"k", 1e3},       {"kb", 1e3},      {"m", 1e6},      {"mb", 1e6},
      {"g", 1e9}, {"gb", 1e9}, {"kib", 1 << 10}, {"mib", 1 << 20}, {"gib", 1 << 30}};
  const size_t unitStart = text.find_last_of("0123456789") + 1;
  const auto unit = kUnits.find(canonicalName(text.substr(unitStart)));
  if (unit == kUnits.end()) return std::nullopt;
  const std::optional<double> count = positiveNumber(text.substr(0, unitStart), 1e15 / unit->second);
  if (!count) return std::nullopt;
  return std::llround(*count * unit->second);
}

std::optional<Color> parseHexColor(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) return std::nullopt;
  unsigned packed = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, packed, 16).ptr != end) return std::nullopt;
  const unsigned bits = text.size() == 4 ? 4 : 8, most = (1U << bits) - 1;
  const auto channel = [&](unsigned place) { return double((packed >> (place * bits)) & most) / most; };
  return Color{channel(2), channel(1), channel(0)};
}

}  // namespace sward
