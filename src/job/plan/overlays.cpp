#include "job/plan/overlays.h"

#include <algorithm>
#include <tuple>

#include "motion/moment.h"
#include "scene/print/lookup.h"
#include "scene/print/placeholders.h"
#include "world/views.h"

namespace sward {
namespace {

constexpr int kFramesThatDecideSharing = 16;
// A label's height, as a share of the whole picture's, unless its cell is too small for that.
constexpr double kLabelShare = 0.036;
constexpr double kLabelShareOfCellHeight = 0.09;
constexpr double kLabelShareOfCellWidth = 0.06;

CaptionText textOf(const CaptionSettings& caption, const Variant& variant, const Scene& animated, int64_t frame,
                   int pictureHeight) {
  CaptionText text{.text = expandCaption(caption.text, variant, animated, frame),
                   .position = caption.position,
                   .heightShare = caption.heightInPixels(pictureHeight) / pictureHeight,
                   .color = caption.color,
                   .font = caption.font.path};
  if (!caption.slider.empty()) text.slider = sliderShare(animated, caption.slider);
  return text;
}

// The caption as [animate] leaves it, or null while it does not show.
const CaptionSettings* showing(const CaptionSettings* caption, const Panel& panel, const Moment& moment) {
  const CaptionSettings& animated = moment.scene.captions[caption - panel.scene.captions.data()];
  return animated.showsAt(moment.seconds) ? &animated : nullptr;
}

std::vector<CaptionText> textsAt(const std::vector<const CaptionSettings*>& captions, const Panel& panel, int64_t frame,
                                 int pictureHeight) {
  std::vector<CaptionText> texts;
  if (captions.empty()) return texts;
  const Moment moment = momentAt(panel.variant->scene, frame);
  for (const CaptionSettings* caption : captions) {
    if (const CaptionSettings* now = showing(caption, panel, moment)) {
      texts.push_back(textOf(*now, *panel.variant, moment.scene, frame, pictureHeight));
    }
  }
  return texts;
}

// Decided once from a spread of frames, or a caption would jump about whenever two animated values met.
bool lookAlike(const CaptionSettings* a, const Panel& panelOfA, const CaptionSettings* b, const Panel& panelOfB,
               int64_t length) {
  if (a->text != b->text || a->fromSeconds != b->fromSeconds || a->toSeconds != b->toSeconds) return false;
  const auto look = [](const CaptionSettings* caption, const Panel& panel, int64_t frame) {
    const CaptionText text =
        textOf(*caption, *panel.variant, momentAt(panel.variant->scene, frame).scene, frame, panel.cell.height);
    return std::tuple(text.text, text.position, text.heightShare, text.color, text.font, text.slider);
  };
  for (int sample = 0; sample < kFramesThatDecideSharing; ++sample) {
    const int64_t frame = (length - 1) * sample / (kFramesThatDecideSharing - 1);
    if (look(a, panelOfA, frame) != look(b, panelOfB, frame)) return false;
  }
  return true;
}

bool showsOverdraw(const Panel& panel) { return panel.scene.output.view == View::overdraw; }

void drawOverdrawLegend(Image& picture) {
  std::vector<LegendEntry> entries;
  for (const auto& step : overdrawLegend()) entries.push_back({.color = step.color, .label = step.label});
  drawLegend(picture, entries);
}

}  // namespace

Overlays::Overlays(const Clip& clip, const std::vector<Panel>& panels) : panels_(panels), own_(panels.size()) {
  for (size_t index = 0; index < panels.size(); ++index) {
    for (const CaptionSettings& caption : panels[index].scene.captions) own_[index].push_back(&caption);
  }
  if (!clip.layout) return;
  if (clip.layout != Layout::sequence) {
    shareCaptions(clip.length);
    sharedLegend_ = std::all_of(panels.begin(), panels.end(), showsOverdraw);
  }
  if (!clip.scene().compare.labels) return;
  const Cell& cell = panels.front().cell;
  const double pixels = std::min({kLabelShare * clip.scene().output.height, kLabelShareOfCellHeight * cell.height,
                                  kLabelShareOfCellWidth * cell.width});
  for (std::string& label : labelsOf(clip)) {
    const bool right = clip.layout == Layout::wipe && !labels_.empty();
    labels_.push_back({.text = std::move(label),
                       .position = right ? Anchor::topRight : Anchor::topLeft,
                       .heightShare = std::max(pixels, kSmallestLegiblePixels) / cell.height});
  }
}

void Overlays::shareCaptions(int64_t length) {
  for (const CaptionSettings& caption : panels_.front().scene.captions) {
    std::vector<CaptionList::iterator> twins;
    for (size_t index = 0; index < panels_.size() && twins.size() == index; ++index) {
      const auto twin = std::find_if(own_[index].begin(), own_[index].end(), [&](const CaptionSettings* other) {
        return lookAlike(&caption, panels_.front(), other, panels_[index], length);
      });
      if (twin != own_[index].end()) twins.push_back(twin);
    }
    if (twins.size() < panels_.size()) continue;
    for (size_t index = 0; index < panels_.size(); ++index) own_[index].erase(twins[index]);
    shared_.push_back(&caption);
  }
}

void Overlays::check() const {
  for (const CaptionText& label : labels_) checkCaption(label);
  for (const Panel& panel : panels_) {
    for (const CaptionSettings& caption : panel.scene.captions) {
      checkCaption(textOf(caption, *panel.variant, panel.scene, 0, panel.cell.height));
    }
  }
}

void Overlays::drawOnPanel(Image& picture, size_t panel, int64_t frame) const {
  if (showsOverdraw(panels_[panel]) && !sharedLegend_) drawOverdrawLegend(picture);
  std::vector<CaptionText> texts = textsAt(own_[panel], panels_[panel], frame, picture.height());
  if (!labels_.empty()) texts.insert(texts.begin(), labels_[panel]);
  if (!texts.empty()) drawCaptions(picture, texts);
}

void Overlays::drawOnWhole(Image& picture, int64_t frame) const {
  if (sharedLegend_) drawOverdrawLegend(picture);
  const std::vector<CaptionText> texts = textsAt(shared_, panels_.front(), frame, picture.height());
  if (!texts.empty()) drawCaptions(picture, texts);
}

}  // namespace sward
