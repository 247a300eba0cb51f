#include "wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sward::bench {

std::string grouped(std::string number) {
  for (int place = int(std::min(number.find('.'), number.size())) - 3; place > 0; place -= 3) number.insert(place, ",");
  return number;
}

std::string threeDigits(double value) {
  const int decimals = value > 0 ? std::max(0, 2 - int(std::floor(std::log10(value)))) : 0;
  return grouped(fmt::format("{:.{}f}", value, decimals));
}

std::string escaped(const std::string& text) {
  std::string result;
  for (const char letter : text) {
    if (std::string_view("<>&|*_`[\\").find(letter) != std::string_view::npos) {
      result += fmt::format("&#{};", int(letter));
    } else {
      result += letter == '\n' ? ' ' : letter;
    }
  }
  return result;
}

}  // namespace sward::bench
