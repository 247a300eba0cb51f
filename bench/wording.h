#pragma once

#include <string>

namespace sward::bench {

// "1234567.5" becomes "1,234,567.5".
std::string grouped(std::string number);

// Three significant digits, or all the whole ones: 0.0123, 1.23, 12.3, 1,234.
std::string threeDigits(double value);

// Text that stays text on one line of Markdown or SVG.
std::string escaped(const std::string& text);

}  // namespace sward::bench
