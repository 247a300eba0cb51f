#include "job/plan/layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/error.h"
#include "core/path.h"
#include "platform/paths.h"
#include "scene/print/lookup.h"
#include "scene/print/print.h"
#include "scene/print/readers.h"

namespace sward {
namespace {

constexpr size_t kMostGridPanels = 256;
constexpr size_t kMostKeysBesideAName = 2;
constexpr size_t kLongestValueInALabel = 24;

using Rgba = std::array<uint8_t, Image::kChannels>;

int gapFor(int width, int height) { return std::max(2, std::min(width, height) / 270); }

void fillColumns(Image& image, int y, int begin, int end, Rgba color) {
  for (int x = std::max(begin, 0); x < std::min(end, image.width()); ++x) {
    std::memcpy(image.pixel(x, y), color.data(), color.size());
  }
}

// Up to three share the long side; more go as near a square as they can, which keeps the picture's shape.
int columnsFor(int panels, bool landscape) {
  int along = std::min(panels, 3);
  if (panels > 3) along = int(std::ceil(std::sqrt(panels)));
  return landscape ? along : (panels + along - 1) / along;
}

// The last cell touches the edge, so spare pixels widen the gaps.
int cellStart(int index, int count, int cellSize, int wholeSize) {
  return count == 1 ? 0 : index * (wholeSize - cellSize) / (count - 1);
}

// As little of the end of a file's path as tells it from the other scenes'. The whole would depend on the working
// directory, and a stamp could not give the same label again.
std::string fileLabel(const Scene& scene, std::span<const Scene* const> scenes, const std::string& key) {
  const auto pathIn = [&](const Scene& each) {
    const std::filesystem::path file = pathFromUtf8(keyText(each, key));
    return genericUtf8(resolvedPath(file.parent_path()) / file.filename());
  };
  const std::string own = pathIn(scene);
  size_t start = own.rfind('/');
  for (const Scene* other : scenes) {
    const std::string theirs = isFileKey(*other, key) ? pathIn(*other) : own;
    while (theirs != own && start > 0 && theirs.ends_with(own.substr(start))) start = own.rfind('/', start - 1);
  }
  return own.substr(start + 1);
}

std::string labelText(const Scene& scene, std::span<const Scene* const> scenes, const std::string& key) {
  return isFileKey(scene, key) ? fileLabel(scene, scenes, key) : keyText(scene, key);
}

std::string keysLabel(const Scene& scene, std::span<const Scene* const> scenes, const std::vector<std::string>& keys) {
  std::vector<std::string> parts;
  parts.reserve(keys.size());
  for (const std::string& key : keys) {
    parts.push_back(key == "technique" ? keyText(scene, key)
                                       : fmt::format("{} = {}", key, labelText(scene, scenes, key)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

// The keys that are worth showing beside the names of different scenes: none, unless they are few and plain.
std::vector<std::string> tellingKeys(std::span<const Scene* const> scenes, std::vector<std::string> differing) {
  std::erase_if(differing, [&](const std::string& key) {
    const bool unread = std::ranges::none_of(scenes, [&](const Scene* scene) { return reads(*scene, key); });
    return unread || !labelsPanels(*scenes.front(), key);
  });
  if (differing.size() > kMostKeysBesideAName) return {};
  for (const std::string& key : differing) {
    for (const Scene* scene : scenes) {
      if (labelText(*scene, scenes, key).size() > kLongestValueInALabel) return {};
    }
  }
  return differing;
}

}  // namespace

Layout layoutNamed(std::string_view name) {
  const auto* const found = std::find(kLayoutNames.data(), kLayoutNames.data() + kLayoutNames.size(), name);
  if (found == kLayoutNames.data() + kLayoutNames.size()) {
    throw InputError(fmt::format("the layout '{}' is not one of {}", name, fmt::join(kLayoutNames, ", ")));
  }
  return Layout(found - kLayoutNames.data());
}

void checkPanelCount(Layout layout, size_t panels) {
  if (panels < 2) throw InputError("a comparison needs two or more scenes or variants; add a scene, or --vary KEY=A,B");
  if (layout == Layout::wipe && panels != 2) {
    throw InputError(fmt::format("a wipe takes two scenes or variants, but there are {}", panels));
  }
  if (layout == Layout::grid && panels > kMostGridPanels) {
    throw InputError(fmt::format("{} panels are past a grid's limit of {}", panels, kMostGridPanels));
  }
}

std::vector<Cell> gridCells(size_t panels, int width, int height, std::optional<int> columns) {
  const int count = int(panels);
  const int across = std::min(columns.value_or(columnsFor(count, width >= height)), count);
  const int down = (count + across - 1) / across;
  const int gap = gapFor(width, height);
  const int cellWidth = (width - gap * (across - 1)) / across;
  const int cellHeight = (height - gap * (down - 1)) / down;
  if (cellWidth < 1 || cellHeight < 1) {
    throw InputError(
        fmt::format("a grid of {} x {} panels does not fit in {} x {} pixels", across, down, width, height));
  }
  std::vector<Cell> cells;
  cells.reserve(panels);
  for (int index = 0; index < count; ++index) {
    // A last row that is not full is centred.
    const int absent = index / across == down - 1 ? across * down - count : 0;
    cells.push_back({.left = cellStart(index % across, across, cellWidth, width) + absent * (cellWidth + gap) / 2,
                     .top = cellStart(index / across, down, cellHeight, height),
                     .width = cellWidth,
                     .height = cellHeight});
  }
  return cells;
}

Image joinedAsGrid(std::span<const Image> panels, std::span<const Cell> cells, int width, int height, bool clearGaps) {
  const Rgba gap = clearGaps ? Rgba{} : Rgba{56, 60, 56, 255};
  Image joined(width, height);
  for (int y = 0; y < height; ++y) {
    int filled = 0;
    for (size_t index = 0; index < cells.size(); ++index) {
      const Cell& cell = cells[index];
      if (y < cell.top || y >= cell.top + cell.height) continue;
      fillColumns(joined, y, filled, cell.left, gap);
      std::memcpy(joined.pixel(cell.left, y), panels[index].pixel(0, y - cell.top), panels[index].rowBytes());
      filled = cell.left + cell.width;
    }
    fillColumns(joined, y, filled, width, gap);
  }
  return joined;
}

void wipeInto(Image& left, const Image& right, double share) {
  const int width = left.width();
  const int divider = int(std::lround(share * width));
  const int thickness = divider > 0 && divider < width ? gapFor(width, left.height()) : 0;
  for (int y = 0; y < left.height(); ++y) {
    std::memcpy(left.pixel(divider, y), right.pixel(divider, y), size_t(width - divider) * Image::kChannels);
    fillColumns(left, y, divider - thickness / 2, divider - thickness / 2 + thickness, {255, 255, 255, 255});
  }
}

double swingingWipe(double clipShare) {
  constexpr double kReach = 0.35;
  // Two parabolas, which are as smooth as a sine to the eye and the same on every machine.
  const double half = clipShare < 0.5 ? 2 * clipShare : 2 * clipShare - 1;
  return 0.5 + (clipShare < 0.5 ? kReach : -kReach) * 4 * half * (1 - half);
}

std::vector<std::string> sweptKeys(const Variant& variant, std::vector<std::string> differing) {
  std::erase_if(differing, [&](const std::string& key) {
    return ("_" + variant.name).find("_" + key + "=") == std::string::npos;
  });
  return differing;
}

std::vector<std::string> panelLabels(std::span<const Variant* const> variants) {
  std::vector<const Scene*> scenes;
  bool oneFile = true;
  for (const Variant* variant : variants) {
    scenes.push_back(&variant->scene);
    oneFile = oneFile && variant->sceneName == variants.front()->sceneName;
  }
  const std::vector<std::string> differing = differingKeys(scenes);
  const std::vector<std::string> telling = tellingKeys(scenes, differing);

  std::vector<std::string> labels;
  for (const Variant* variant : variants) {
    std::string detail =
        keysLabel(variant->scene, scenes, variant->name.empty() ? telling : sweptKeys(*variant, differing));
    if (variant->named || detail.empty()) detail = variant->name;
    if (detail.empty() || detail == variant->sceneName) {
      labels.push_back(variant->sceneName);
    } else {
      labels.push_back(oneFile ? detail : variant->sceneName + ": " + detail);
    }
  }
  return labels;
}

}  // namespace sward
