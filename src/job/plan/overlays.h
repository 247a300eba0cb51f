#pragma once

#include "job/plan/panels.h"
#include "text/caption.h"

namespace sward {

// The text over a clip: captions, the labels of a comparison, and the legend of the overdraw view.
// What all the panels side by side have in common is drawn once, over the whole picture.
class Overlays {
 public:
  // The panels must outlive it.
  Overlays(const Clip& clip, const std::vector<Panel>& panels);

  // An InputError for a font that cannot be read or a character that no font has.
  void check() const;

  // `frame` counts from the panel's own start.
  void drawOnPanel(Image& picture, size_t panel, int64_t frame) const;
  void drawOnWhole(Image& picture, int64_t frame) const;

 private:
  using CaptionList = std::vector<const CaptionSettings*>;

  void shareCaptions(int64_t length);

  const std::vector<Panel>& panels_;
  std::vector<CaptionList> own_;  // for each panel
  CaptionList shared_;            // of the first panel
  std::vector<CaptionText> labels_;
  bool sharedLegend_ = false;
};

}  // namespace sward
