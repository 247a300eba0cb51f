#include "publish.h"

#include <fmt/format.h>

#include "chart.h"
#include "files.h"
#include "tables.h"
#include "wording.h"

namespace sward::bench {

constexpr std::string_view kFirstMarker = "<!-- figures: written by scripts/bench --publish -->";
constexpr std::string_view kLastMarker = "<!-- end of figures -->";
constexpr std::string_view kChartFile = "pictures/speed.svg";

// RFC 4180.
static std::string csvField(const std::string& text) {
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

static std::string csvFigures(const Measurement& side) {
  const auto figure = [](double value) { return value > 0 ? fmt::format("{:.4g}", value) : ""; };
  return fmt::format("{},{},{},{}", figure(side.seconds), figure(side.cpuSeconds), figure(side.peakBytes / 1e6),
                     figure(side.fileBytes / 1e6));
}

static std::string rowsAsCsv(const std::vector<Results>& runs) {
  std::string csv =
      "run,group,case,frames,seconds,cpu_seconds,peak_mb,file_mb,"
      "rival,rival_seconds,rival_cpu_seconds,rival_peak_mb,rival_file_mb,ratio,note\n";
  for (const Results& results : runs) {
    for (const Row& row : results.rows) {
      if (!row.selected) continue;
      csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", csvField(results.title()), csvField(row.group),
                         csvField(row.name), row.frames, csvFigures(row.ours), csvField(row.rivalName),
                         csvFigures(row.rival), row.ratio() > 0 ? fmt::format("{:.3g}", row.ratio()) : "",
                         csvField(row.note));
    }
  }
  return csv;
}

void publish(const std::vector<Results>& runs, const std::filesystem::path& page) {
  std::string text = readText(page);
  const size_t first = text.find(kFirstMarker);
  const size_t last = text.find(kLastMarker, first);
  if (last == std::string::npos) {
    throw std::runtime_error(fmt::format("{} needs the lines {} and {}", page.string(), kFirstMarker, kLastMarker));
  }
  std::string figures = fmt::format("{}\n\n![Speed against the baseline]({})\n\n## Targets\n\n{}\n", kFirstMarker,
                                    kChartFile, targetTable(runs));
  figures += "| Run | Program and machine |\n| --- | --- |\n";
  for (const Results& results : runs)
    figures += fmt::format("| {} | {} |\n", escaped(results.title()), machineLine(results));
  const std::filesystem::path data = std::filesystem::path(page).replace_extension(".csv");
  figures += fmt::format("\n[{0}]({0}) has every case.\n\n", data.filename().string());
  writeText(data, rowsAsCsv(runs));
  writeText(page.parent_path() / kChartFile, speedChart(runs));
  writeText(page, text.replace(first, last - first, figures));
}

}  // namespace sward::bench
