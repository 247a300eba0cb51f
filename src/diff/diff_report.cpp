#include "diff/diff_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/json.h"
#include "core/path.h"
#include "diff/diff_page.h"
#include "report/markup.h"

namespace sward {
namespace {

// JSON has no infinity, so equal pictures have a PSNR of null.
Json psnrJson(double psnr) { return std::isfinite(psnr) ? Json(std::round(psnr * 1000) / 1000) : Json(); }

Json fileJson(const FileDiff& file) {
  Json json = {{"name", file.name}, {"passed", file.passes()}, {"verdict", nameOf(file.verdict)}};
  if (file.verdict == Verdict::same) return json;
  json["message"] = file.message;
  json["causes"] = file.causes;
  if (file.frames.empty()) return json;
  const Agreement& worst = file.frames[file.worstFrame];
  json["worst"] = {{"frame", file.worstFrame},
                   {"psnr", psnrJson(worst.psnr)},
                   {"changed_pixels", worst.changedPixels},
                   {"window", worst.worstWindow}};
  for (const Agreement& frame : file.frames) json["psnr_by_frame"].push_back(psnrJson(frame.psnr));
  return json;
}

std::string diffJson(const Diff& diff) {
  Json json = {{"version", kReportVersion},
               {"command", "diff"},
               {"expected", utf8(diff.expected)},
               {"actual", utf8(diff.actual)},
               {"tolerance", diff.tolerance == Tolerance::gpu ? "gpu" : "exact"},
               {"passed", diff.passes()},
               {"failures", diff.failures()},
               {"files", Json::array()}};
  for (const FileDiff& file : diff.files) json["files"].push_back(fileJson(file));
  return jsonText(json);
}

std::string diffMarkdown(const Diff& diff, const std::vector<DiffItem>& items) {
  std::vector<std::vector<std::string>> rows = {{"File", "Result", "Difference", "What changed"}};
  for (const DiffItem& item : items) {
    if (item.worst->verdict == Verdict::same) break;
    rows.push_back({item.name, item.worst->passes() ? "passed" : "failed", item.message(),
                    fmt::to_string(fmt::join(item.worst->causes, "; "))});
  }
  return fmt::format("## sward diff {}\n\n{}\n", diff.passes() ? "passed" : "failed", diff.summary()) +
         (rows.size() > 1 ? markdownTable(rows) : "");
}

std::string junitCase(std::string_view name, const char* failure, std::string_view message, std::string_view details) {
  const std::string start = fmt::format(R"(    <testcase classname="sward diff" name="{}")", escapeXml(name));
  if (failure == nullptr) return start + "/>\n";
  return fmt::format("{}>\n      <failure type=\"{}\" message=\"{}\">{}</failure>\n    </testcase>\n", start, failure,
                     escapeXml(message), escapeXml(details));
}

std::string junitXml(const Diff& diff) {
  std::string cases;
  for (const FileDiff& file : diff.files) {
    cases += junitCase(file.name, file.passes() ? nullptr : nameOf(file.verdict), file.message,
                       fmt::format("{}\n{}", file.message, fmt::join(file.causes, "\n")));
  }
  // A suite with no test would show as passed.
  const size_t empty = diff.files.empty() ? 1 : 0;
  if (empty) cases = junitCase(utf8(diff.actual), "empty", diff.summary(), diff.summary());
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}">
  <testsuite name="sward diff" tests="{0}" failures="{1}" errors="0" skipped="0">
{2}  </testsuite>
</testsuites>
)",
                     diff.files.size() + empty, diff.failures() + empty, cases);
}

}  // namespace

void writeReport(const Diff& diff, const std::filesystem::path& folder) {
  const ReportFolder report(folder);
  const std::vector<DiffItem> items = itemsOf(diff);
  report.write(ReportFolder::kJsonFile, diffJson(diff));
  report.write(ReportFolder::kSummaryFile, diffMarkdown(diff, items));
  report.write(ReportFolder::kJunitFile, junitXml(diff));
  report.write(ReportFolder::kPageFile, diffPage(diff, items, report));
}

}  // namespace sward
