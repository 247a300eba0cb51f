#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/image.h"
#include "scene/keys/variant.h"

namespace sward {

enum class Layout { grid, wipe, sequence };
inline constexpr std::array<std::string_view, 3> kLayoutNames{"grid", "wipe", "sequence"};

// These three throw an InputError for what cannot be laid out.
Layout layoutNamed(std::string_view name);
void checkPanelCount(Layout layout, size_t panels);

struct Cell {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

// Cells of one size, row by row, with thin gaps between them.
std::vector<Cell> gridCells(size_t panels, int width, int height, std::optional<int> columns);

// Each panel has the size of its cell. The gaps are grey, or else clear.
Image joinedAsGrid(std::span<const Image> panels, std::span<const Cell> cells, int width, int height, bool clearGaps);

// Draws the divider at `share` of the width, and `right` past it.
void wipeInto(Image& left, const Image& right, double share);

// Where a divider that no key places stands at this share of the clip: it swings from the middle to each side.
double swingingWipe(double clipShare);

// Those of the differing keys that the variant is named after. The others follow from them, as a technique's defaults
// do.
std::vector<std::string> sweptKeys(const Variant& variant, std::vector<std::string> differing);

// For each variant, what sets it apart from the others.
std::vector<std::string> panelLabels(std::span<const Variant* const> variants);

}  // namespace sward
