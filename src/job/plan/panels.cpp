#include "job/plan/panels.h"

namespace sward {

std::vector<Panel> panelsOf(const Clip& clip) {
  const OutputSettings& whole = clip.scene().output;
  std::vector<Cell> cells(clip.sources.size(), {.width = whole.width, .height = whole.height});
  if (clip.layout == Layout::grid) {
    cells = gridCells(cells.size(), whole.width, whole.height, clip.scene().compare.columns);
  }
  std::vector<Panel> panels;
  panels.reserve(cells.size());
  int64_t firstFrame = 0;
  for (size_t index = 0; index < cells.size(); ++index) {
    const Variant& variant = clip.sources[index].variant;
    panels.push_back({.variant = &variant, .scene = variant.scene, .cell = cells[index], .firstFrame = firstFrame});
    panels.back().scene.output.width = cells[index].width;
    panels.back().scene.output.height = cells[index].height;
    if (clip.layout == Layout::sequence) firstFrame += frameCount(variant.scene);
  }
  return panels;
}

std::vector<std::string> labelsOf(const Clip& clip) {
  std::vector<const Variant*> variants;
  variants.reserve(clip.sources.size());
  for (const ClipSource& source : clip.sources) variants.push_back(&source.variant);
  return panelLabels(variants);
}

}  // namespace sward
