#include "chart.h"

#include <fmt/format.h>

#include <algorithm>

#include "wording.h"

namespace sward::bench {
namespace {

constexpr int kChartWidth = 800;
constexpr int kBarsLeft = 150;
constexpr int kLongestBar = 400;
constexpr int kSwardColumn = 700;
constexpr int kBaselineColumn = 790;
constexpr int kRowHeight = 28;

// Middle tones on no background, because a picture cannot know whether its page is light or dark.
constexpr const char* kInk = "#747d88";
constexpr const char* kGreen = "#349147";

std::vector<Row> chartedRows(const Results& results) {
  std::vector<Row> rows = results.rows;
  std::erase_if(
      rows, [](const Row& row) { return row.group != "classic" || row.rivalName != "baseline" || row.ratio() == 0; });
  return rows;
}

std::string label(double x, int y, const std::string& text, const std::string& attributes = "") {
  return fmt::format("<text x=\"{:.1f}\" y=\"{}\" {}>{}</text>\n", x, y, attributes, escaped(text));
}

std::string rightLabel(int x, int y, const std::string& text) { return label(x, y, text, R"(text-anchor="end")"); }

std::string barOf(const Row& row, int y, double pixelsPerRatio) {
  const double length = row.ratio() * pixelsPerRatio;
  return rightLabel(kBarsLeft - 12, y, row.name) +
         fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{:.1f}\" height=\"18\" rx=\"3\" fill=\"{}\"/>\n", kBarsLeft,
                     y - 14, length, kGreen) +
         label(kBarsLeft + std::max(length, pixelsPerRatio) + 8, y, threeDigits(row.ratio()) + "×",
               fmt::format(R"(font-weight="600" fill="{}")", kGreen)) +
         rightLabel(kSwardColumn, y, threeDigits(row.millisecondsPerFrame(row.ours)) + " ms") +
         rightLabel(kBaselineColumn, y, threeDigits(row.millisecondsPerFrame(row.rival)) + " ms");
}

}  // namespace

std::string speedChart(const std::vector<Results>& runs) {
  const std::string title = "Times as fast as the OpenGL baseline (dashed)";
  std::string body =
      label(10, 24, title, R"(font-size="19" font-weight="600")") +
      label(10, 45, "Raw 1080p frames with 4 samples, start-up included. On the right, the time a frame.");
  int y = 45;
  for (const Results& results : runs) {
    const std::vector<Row> rows = chartedRows(results);
    if (rows.empty()) continue;
    const double pixelsPerRatio = kLongestBar / std::max(1.0, std::ranges::max(rows, {}, &Row::ratio).ratio());
    y += 42;
    body += label(10, y, results.title(), R"(font-size="15" font-weight="600")") +
            rightLabel(kSwardColumn, y, "sward") + rightLabel(kBaselineColumn, y, "baseline") +
            fmt::format("<path d=\"M10 {}H{}\" stroke=\"{}\" opacity=\"0.4\"/>\n", y + 8.5, kBaselineColumn, kInk);
    y += 4;
    const int top = y + 8;
    for (const Row& row : rows) body += barOf(row, y += kRowHeight, pixelsPerRatio);
    body +=
        fmt::format("<path d=\"M{:.1f} {}V{}\" stroke=\"#a5adb6\" stroke-width=\"1.5\" stroke-dasharray=\"4 3\"/>\n",
                    kBarsLeft + pixelsPerRatio, top, y + 10);
  }
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" role=\"img\" "
      "font-family=\"system-ui, Segoe UI, Helvetica, Arial, sans-serif\" font-size=\"14\" fill=\"{2}\">\n"
      "<title>{3}</title>\n{4}</svg>\n",
      kChartWidth, y + 20, kInk, title, body);
}

}  // namespace sward::bench
