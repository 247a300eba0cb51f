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

void publish(const std::vector<Results>& runs, const std::filesystem::path& page) {
  std::string text = readText(page);
  const size_t first = text.find(kFirstMarker);
  const size_t last = text.find(kLastMarker, first);
  if (last == std::string::npos) {
    throw std::runtime_error(fmt::format("{} needs the lines {} and {}", page.string(), kFirstMarker, kLastMarker));
  }
  std::string figures = fmt::format("{}\n\n![Speed against the baseline]({})\n\n## Targets\n\n{}\n", kFirstMarker,
                                    kChartFile, targetTable(runs));
  for (const Results& results : runs) {
    figures += fmt::format("## {}\n\n{}\n\n<details><summary>Every case</summary>\n\n{}</details>\n\n",
                           escaped(results.title()), machineLine(results), caseTables(results));
  }
  writeText(page.parent_path() / kChartFile, speedChart(runs));
  writeText(page, text.replace(first, last - first, figures));
}

}  // namespace sward::bench
