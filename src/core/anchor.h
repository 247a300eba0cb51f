#pragma once

namespace sward {

// A place in a picture: row by row, from the top left.
enum class Anchor { topLeft, top, topRight, left, center, right, bottomLeft, bottom, bottomRight };

// The least height of text whose size sward chooses.
constexpr double kSmallestLegiblePixels = 8;

}  // namespace sward
