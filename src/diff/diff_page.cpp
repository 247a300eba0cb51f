#include "diff/diff_page.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/bytes.h"
#include "core/path.h"
#include "report/markup.h"

namespace sward {

ByteSpan sliderScriptBytes();  // slider.js

namespace {

// Three full-size pictures for each of a thousand failures would make an artifact that nobody downloads.
constexpr size_t kMostIllustrated = 40;

// The expected picture in dim grey. Over it, blue where a pixel is within the tolerated levels, and beyond them
// red turning to yellow.
Image differencePicture(const DecodedImage& expected, const DecodedImage& actual) {
  const Image shown = expected.toImage();
  std::vector<DecodedImage::Rgba> expectedRow, actualRow;
  Image picture(expected.width(), expected.height());
  for (int y = 0; y < expected.height(); ++y) {
    expected.premultipliedRow(y, expectedRow);
    actual.premultipliedRow(y, actualRow);
    for (int x = 0; x < expected.width(); ++x) {
      const uint8_t* first = shown.pixel(x, y);
      const double exact = levelsBetween(expectedRow[x], actualRow[x]);
      const int levels = int(std::lround(std::min(exact, 255.0)));
      const auto grey = uint8_t(16 + (first[0] + 2 * first[1] + first[2]) / 16);
      std::array<uint8_t, Image::kChannels> color = {grey, grey, grey, 255};
      if (exact > 0) color = {60, 130, 255, 255};
      if (levels > Agreement::kToleratedLevels) color = {255, uint8_t(std::min(30 + 2 * levels, 240)), 50, 255};
      std::copy(color.begin(), color.end(), picture.pixel(x, y));
    }
  }
  return picture;
}

// A small picture is enlarged with its pixels sharp.
std::string imageTag(const std::string& address, const Image& image, std::string_view description) {
  constexpr int kShownWidth = 660;
  return fmt::format(R"(<img src="{}" alt="{}"{}>)", address, description,
                     image.width() > kShownWidth ? R"( class="large")" : "");
}

std::string figure(const std::string& address, const Image& image, std::string_view name, std::string_view note) {
  return fmt::format(R"(<figure>{}<figcaption><a href="{}">{}</a><span>{}</span></figcaption></figure>)",
                     imageTag(address, image, name), address, name, note);
}

std::string picturesOf(const FileDiff& file, size_t index, const ReportFolder& folder) {
  const DecodedImage before = frameOf(file.expected, file.worstFrame), after = frameOf(file.actual, file.worstFrame);
  const Image expected = before.toImage(), actual = after.toImage();
  const auto add = [&](const char* name, const Image& image) {
    return folder.addPicture(fmt::format("{}-{}", index, name), image);
  };
  const auto alone = [&](const char* name, const Image& image) {
    return image.width() == 0
               ? ""
               : figure(add(name, image), image, name, fmt::format("{} x {}", image.width(), image.height()));
  };
  if (expected.width() != actual.width() || expected.height() != actual.height() || expected.width() == 0) {
    return alone("expected", expected) + alone("actual", actual);
  }
  const std::string first = add("expected", expected), second = add("actual", actual);
  return fmt::format(
             R"html(<figure><div class="slider">{}{}<input type="range" step="0.1" aria-label="Divider"></div>)html"
             R"html(<figcaption><a href="{}">expected</a><a href="{}">actual</a></figcaption></figure>)html",
             imageTag(first, expected, "expected"), imageTag(second, actual, "actual"), first, second) +
         figure(add("difference", differencePicture(before, after)), expected, "difference",
                fmt::format("blue: up to {} levels; red to yellow: more", Agreement::kToleratedLevels));
}

struct PlottedFrame {
  std::string label{};
  std::optional<double> levels{};  // root mean square; none if it could not be compared
  bool passes = true;
};

std::vector<PlottedFrame> plottedFrames(const DiffItem& item, Tolerance tolerance) {
  std::vector<PlottedFrame> frames;
  if (item.files.size() == 1) {
    for (const Agreement& frame : item.worst->frames) {
      frames.push_back(
          {fmt::format("frame {}", frames.size()), std::sqrt(frame.meanSquareError), passes(frame, tolerance)});
    }
    return frames;
  }
  for (const FileDiff* file : item.files) {
    frames.push_back({file->name.substr(file->name.rfind('/') + 1), std::nullopt, file->passes()});
    if (file->verdict == Verdict::same) frames.back().levels = 0;
    if (!file->frames.empty()) frames.back().levels = std::sqrt(file->frames[file->worstFrame].meanSquareError);
  }
  return frames;
}

// A bar for each frame; in a long clip, for the worst of each run of frames.
std::string errorPlot(const std::vector<PlottedFrame>& frames) {
  if (frames.size() < 2) return "";
  constexpr double kWidth = 1270, kLeft = 56, kTop = 8, kHeight = 96;
  const auto milder = [](const PlottedFrame& first, const PlottedFrame& second) {
    return std::pair(!first.passes, first.levels.value_or(256)) <
           std::pair(!second.passes, second.levels.value_or(256));
  };
  double highest = 0;
  for (const PlottedFrame& frame : frames) highest = std::max(highest, frame.levels.value_or(0));
  if (highest == 0) highest = 1;

  std::string shapes;
  for (const double share : {0.0, 0.5, 1.0}) {
    const double y = kTop + kHeight * (1 - share);
    shapes += fmt::format(
        R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/><text x="{3}" y="{4}" text-anchor="end">{5:.3g}</text>)", kLeft,
        kWidth, y, kLeft - 8, y + 4, highest * share);
  }
  const size_t bars = std::min<size_t>(frames.size(), 400);
  const double pitch = (kWidth - kLeft) / double(bars);
  for (size_t bar = 0; bar < bars; ++bar) {
    const PlottedFrame& frame = *std::max_element(frames.data() + bar * frames.size() / bars,
                                                  frames.data() + (bar + 1) * frames.size() / bars, milder);
    if (frame.levels == 0) continue;
    const double height = std::max(2.0, kHeight * frame.levels.value_or(highest) / highest);
    shapes += fmt::format(
        R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        !frame.levels  ? "soft"
        : frame.passes ? "good"
                       : "bad",
        kLeft + pitch * (double(bar) + 0.1), kTop + kHeight - height, pitch * 0.8, height, escapeXml(frame.label),
        frame.levels ? fmt::format("{:.3g} levels", *frame.levels) : "not compared");
  }
  return fmt::format(
      R"(<figure class="plot"><svg viewBox="0 0 {0} 126" role="img" aria-label="Error over time">{1})"
      R"(<text x="{2}" y="122">{3}</text><text x="{0}" y="122" text-anchor="end">{4}</text>)"
      R"(<text x="{5}" y="122" text-anchor="middle">error over time: root mean square, in levels of 255</text></svg></figure>)",
      kWidth, shapes, kLeft, escapeXml(frames.front().label), escapeXml(frames.back().label), (kWidth + kLeft) / 2);
}

std::string itemCard(const DiffItem& item, size_t index, Tolerance tolerance, const ReportFolder& folder) {
  const FileDiff& worst = *item.worst;
  std::string causes, illustrations;
  for (const std::string& cause : worst.causes) causes += "<li>" + escapeXml(cause) + "</li>";
  if (index < kMostIllustrated) {
    illustrations = R"(<div class="pair">)" + picturesOf(worst, index, folder) + "</div>\n" +
                    errorPlot(plottedFrames(item, tolerance));
  }
  return fmt::format(
      R"(<section class="card"><div class="text"><h2><span class="badge {}">{}</span>{}</h2><p class="soft">{}</p>{}</div>)"
      "\n{}</section>\n",
      worst.passes() ? "good" : "bad", nameOf(worst.verdict), escapeXml(item.name), escapeXml(item.message()),
      causes.empty() ? "" : "<ul>" + causes + "</ul>", illustrations);
}

}  // namespace

std::string diffPage(const Diff& diff, const std::vector<DiffItem>& items, const ReportFolder& folder) {
  const auto changed = size_t(std::count_if(items.begin(), items.end(),
                                            [](const DiffItem& item) { return item.worst->verdict != Verdict::same; }));
  std::vector<std::string> cards(changed);
  tbb::parallel_for(size_t(0), changed,
                    [&](size_t index) { cards[index] = itemCard(items[index], index, diff.tolerance, folder); });

  std::string body = fmt::format(
      R"(<header><h1 class="{}">{}</h1><p class="soft">Expected <b>{}</b>, actual <b>{}</b>. {}{}</p></header>)"
      "\n",
      diff.passes() ? "good" : "bad", diff.summary(), escapeXml(utf8(diff.expected)), escapeXml(utf8(diff.actual)),
      diff.tolerance == Tolerance::gpu ? "What differs between two GPUs passes." : "Any changed pixel fails.",
      changed > kMostIllustrated ? fmt::format(" The {} worst have pictures.", kMostIllustrated) : "");
  for (const std::string& card : cards) body += card;
  if (changed < items.size()) {
    body += fmt::format(R"(<details class="card text"{}><summary>{} unchanged</summary><ul>)",
                        changed == 0 ? " open" : "", items.size() - changed);
    for (size_t index = changed; index < items.size(); ++index)
      body += "<li>" + escapeXml(items[index].name) + "</li>\n";
    body += "</ul></details>\n";
  }
  body += fmt::format("<script>\n{}</script>\n", asText(sliderScriptBytes()));
  return htmlPage("sward diff: " + diff.summary(), body);
}

}  // namespace sward
