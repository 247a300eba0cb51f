#include "report/render_report.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>

#include "core/json.h"
#include "core/path.h"
#include "core/text.h"
#include "media/output.h"
#include "report/markup.h"
#include "report/preview.h"

namespace sward {
namespace {

using Status = ReportedVariant::Status;

std::string titleOf(const ReportedVariant& variant) {
  return variant.name.empty() ? variant.scene : variant.scene + ": " + variant.name;
}

std::string headline(const RenderReport& report) {
  const auto failed = std::count_if(report.variants.begin(), report.variants.end(),
                                    [](const ReportedVariant& each) { return each.status == Status::failed; });
  const std::string total = counted(std::ssize(report.variants), "variant");
  if (failed > 0) return fmt::format("{} of {} failed.", failed, total);
  return total + (report.command == RenderReport::Command::compare ? " compared." : " rendered.");
}

std::string drawnBy(const RenderReport& report) {
  if (report.backend.empty()) return "";
  return fmt::format("Back end: {}{}.", report.backend, report.device.empty() ? "" : " (" + report.device + ')');
}

// A column of the comparison's table.
struct Measure {
  const char* heading;
  const char* jsonName;
  std::optional<double> ReportedVariant::* member;
  const char* format;
  bool isCost;  // drawn as a bar

  std::string text(const ReportedVariant& variant) const {
    const std::optional<double>& value = variant.*member;
    if (!value) return "";
    return std::isinf(*value) ? "same" : fmt::format(fmt::runtime(format), *value);
  }
};

constexpr std::array kMeasures = {
    Measure{"Time a frame", "milliseconds_per_frame", &ReportedVariant::millisecondsPerFrame, "{:.1f} ms", true},
    Measure{"Triangles", "triangles", &ReportedVariant::triangles, "{:.0f}", true},
    Measure{"Overdraw", "overdraw", &ReportedVariant::overdraw, "{:.2f}", true},
    Measure{"PSNR against the first", "psnr", &ReportedVariant::psnr, "{:.1f} dB", false},
    Measure{"SSIM against the first", "ssim", &ReportedVariant::ssim, "{:.4f}", false}};

Json pathsJson(const std::vector<std::filesystem::path>& paths) {
  Json json = Json::array();
  for (const std::filesystem::path& path : paths) json.push_back(utf8(path));
  return json;
}

std::string renderJson(const RenderReport& report) {
  Json variants = Json::array();
  for (const ReportedVariant& variant : report.variants) {
    Json json = {{"scene", variant.scene},
                 {"name", variant.name},
                 {"keys", Json::object()},
                 {"status", nameOf(variant.status)},
                 {"outputs", pathsJson(variant.outputs)},
                 {"width", variant.width},
                 {"height", variant.height},
                 {"frames", variant.frames}};
    for (const auto& [key, value] : variant.keys) json["keys"][key] = value;
    if (!variant.error.empty()) json["error"] = variant.error;
    for (const Measure& measure : kMeasures) {
      if (const std::optional<double>& value = variant.*measure.member) json[measure.jsonName] = *value;
    }
    variants.push_back(std::move(json));
  }
  Json json = {{"version", kReportVersion},
               {"command", report.command == RenderReport::Command::compare ? "compare" : "render"},
               {"backend", report.backend},
               {"device", report.device},
               {"outputs", pathsJson(report.outputs)},
               {"variants", std::move(variants)}};
  if (!report.shard.empty()) json["shard"] = report.shard;
  return jsonText(json);
}

std::string renderMarkdown(const RenderReport& report) {
  const bool comparing = report.command == RenderReport::Command::compare;
  std::vector<std::vector<std::string>> rows = {{"Variant", "Result"}};
  if (!comparing) rows[0].emplace_back("Output");
  for (size_t column = 0; comparing && column < kMeasures.size(); ++column)
    rows[0].emplace_back(kMeasures[column].heading);
  // Failures come first, since a long table is cut short.
  for (const bool failed : {true, false}) {
    for (const ReportedVariant& variant : report.variants) {
      if ((variant.status == Status::failed) != failed) continue;
      rows.push_back({titleOf(variant), failed ? "failed: " + variant.error : nameOf(variant.status)});
      if (!comparing) rows.back().push_back(variant.outputs.empty() ? "" : utf8(variant.outputs.front()));
      for (size_t column = 0; comparing && column < kMeasures.size(); ++column)
        rows.back().push_back(kMeasures[column].text(variant));
    }
  }
  return fmt::format("## sward {}\n\n{} {}\n{}", comparing ? "compare" : "render", headline(report),
                     escapeMarkdown(drawnBy(report)), markdownTable(rows));
}

struct Shown {
  std::string picture{};  // or a player
  std::string links{};
};

Shown showOutputs(const std::vector<std::filesystem::path>& outputs, const Image& picture, const std::string& stem,
                  const ReportFolder& folder) {
  const std::string poster = picture.width() > 0 ? folder.addPicture(stem, picture) : "";
  const auto image = [](const std::string& address) {
    return fmt::format(R"(<img src="{}" alt="" loading="lazy">)", address);
  };
  Shown shown{poster.empty() ? "" : image(poster)};
  bool moving = false;
  for (size_t index = 0; index < outputs.size(); ++index) {
    const OutputFormat* format = findFileFormat(outputs[index]);
    if (format == nullptr || !std::filesystem::is_regular_file(outputs[index])) continue;
    const std::string address = folder.addCopy(fmt::format("{}-{}", stem, index), outputs[index]);
    shown.links += fmt::format(R"(<p class="soft"><a href="{}">{}</a></p>)", address, escapeXml(utf8(outputs[index])));
    if (moving || !format->playsInBrowsers) continue;
    moving = true;
    shown.picture =
        format->isVideo()
            ? fmt::format(R"(<video src="{}" poster="{}" preload="none" controls loop muted playsinline></video>)",
                          address, poster)
            : image(address);
  }
  return shown;
}

Image firstFrameOf(const std::vector<std::filesystem::path>& outputs) {
  return outputs.empty() ? Image() : frameOf(outputs.front(), 0).toImage();
}

Shown showVariant(const ReportedVariant& variant, size_t index, const ReportFolder& folder) {
  const Image preview = variant.preview.width() > 0 ? variant.preview : previewOf(firstFrameOf(variant.outputs));
  return showOutputs(variant.outputs, preview, fmt::to_string(index), folder);
}

std::string describeVariant(const ReportedVariant& variant) {
  // The keys stand just below, so a name that is made of them shrinks to their values.
  const bool plain = std::any_of(variant.keys.begin(), variant.keys.end(),
                                 [&](const auto& key) { return variant.name.starts_with(key.first + '='); });
  std::string html = "<h2>";
  if (variant.status != Status::rendered) {
    html += fmt::format(R"(<span class="badge {}">{}</span>)", variant.status == Status::failed ? "bad" : "good",
                        nameOf(variant.status));
  }
  std::string values;
  for (const auto& key : variant.keys) values += (values.empty() ? ": " : ", ") + key.second;
  html += escapeXml(plain ? variant.scene + values : titleOf(variant)) + "</h2>";
  if (!variant.error.empty()) html += R"(<p class="bad">)" + escapeXml(variant.error) + "</p>";
  constexpr size_t kMostKeys = 8;
  html += "<dl>";
  for (size_t index = 0; index < std::min(variant.keys.size(), kMostKeys); ++index) {
    html += fmt::format("<dt>{}</dt><dd>{}</dd>", escapeXml(variant.keys[index].first),
                        escapeXml(variant.keys[index].second));
  }
  if (variant.keys.size() > kMostKeys) html += fmt::format("<dt>and {} more</dt>", variant.keys.size() - kMostKeys);
  return html + "</dl>";
}

std::string galleryCard(const ReportedVariant& variant, const Shown& shown) {
  std::string facts = fmt::format("{} x {}, {}", variant.width, variant.height, counted(variant.frames, "frame"));
  if (variant.millisecondsPerFrame) facts += ", " + kMeasures[0].text(variant) + " a frame";
  return fmt::format(R"(<section class="card">{}<div class="text">{}<p class="soft">{}</p>{}</div></section>)"
                     "\n",
                     shown.picture, describeVariant(variant), facts, shown.links);
}

std::string comparisonTable(const std::vector<ReportedVariant>& variants, const std::vector<Shown>& shown) {
  std::string html = R"(<div class="card table"><table><tr><th></th><th>Variant</th>)";
  std::array<double, kMeasures.size()> highest{};
  for (size_t column = 0; column < kMeasures.size(); ++column) {
    html += fmt::format("<th>{}</th>", kMeasures[column].heading);
    for (const ReportedVariant& variant : variants)
      highest[column] = std::max(highest[column], (variant.*kMeasures[column].member).value_or(0));
  }
  for (size_t row = 0; row < variants.size(); ++row) {
    html += fmt::format("</tr>\n<tr><td>{}</td><td>{}</td>", shown[row].picture, describeVariant(variants[row]));
    for (size_t column = 0; column < kMeasures.size(); ++column) {
      const Measure& measure = kMeasures[column];
      const double share =
          measure.isCost && highest[column] > 0 ? (variants[row].*measure.member).value_or(0) / highest[column] : 0;
      html += fmt::format(R"(<td><span class="bar" style="--share: {:.1f}%">{}</span></td>)", 100 * share,
                          measure.text(variants[row]));
    }
  }
  return html + "</tr></table></div>\n";
}

std::string renderPage(const RenderReport& report, const ReportFolder& folder) {
  std::vector<Shown> shown(report.variants.size());
  tbb::parallel_for(size_t(0), shown.size(),
                    [&](size_t index) { shown[index] = showVariant(report.variants[index], index, folder); });
  std::string body = fmt::format(R"(<header><h1>{}</h1><p class="soft">{}</p></header>)"
                                 "\n",
                                 headline(report), escapeXml(drawnBy(report)));
  if (report.command == RenderReport::Command::compare) {
    body += comparisonTable(report.variants, shown);
    const Shown whole = showOutputs(report.outputs, firstFrameOf(report.outputs), "all", folder);
    if (!whole.links.empty())
      body += fmt::format(R"(<section class="card feature">{}<div class="text">{}</div></section>)"
                          "\n",
                          whole.picture, whole.links);
  } else {
    body += R"(<div class="gallery">)";
    for (size_t index = 0; index < shown.size(); ++index) body += galleryCard(report.variants[index], shown[index]);
    body += "</div>\n";
  }
  return htmlPage("sward: " + headline(report), body);
}

}  // namespace

const char* nameOf(Status status) { return std::array{"rendered", "kept", "failed"}.at(size_t(status)); }

void writeReport(const RenderReport& report, const std::filesystem::path& folder) {
  const ReportFolder files(folder);
  files.write(ReportFolder::kJsonFile, renderJson(report));
  files.write(ReportFolder::kSummaryFile, renderMarkdown(report));
  files.write(ReportFolder::kPageFile, renderPage(report, files));
}

}  // namespace sward
