#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/color.h"
#include "core/rational.h"

// Values that people write as text.
namespace sward {

// `30`, `12.5` or `30000/1001`. A decimal that rounds a television rate, such as 29.97, means that rate.
std::optional<Rational> parseRate(std::string_view text);

// `2000000`, `10MB` or `1.5 GiB`.
std::optional<int64_t> parseByteSize(std::string_view text);

// `#rrggbb` or `#rgb`.
std::optional<Color> parseHexColor(std::string_view text);

}  // namespace sward
