#include "job/run/outcome.h"

#include "core/json.h"
#include "core/path.h"
#include "scene/print/lookup.h"
#include "scene/print/print.h"
#include "scene/print/readers.h"

namespace sward {
namespace {

constexpr int kStatsVersion = 1;
constexpr size_t kMostReportedKeys = 12;

Json statsOf(const ClipOutcome& outcome, size_t index) {
  const Variant& variant = outcome.clip.sources[index].variant;
  const StepTimes& times = outcome.times;
  Json stats = {{"scene", variant.sceneName},
                {"variant", variant.name},
                {"status", nameOf(outcome.status())},
                {"width", outcome.clip.scene().output.width},
                {"height", outcome.clip.scene().output.height},
                {"frames", outcome.clip.frames().size()},
                {"seconds",
                 {{"compose", times.sources[index].compose.seconds()},
                  {"draw", times.sources[index].draw.seconds()},
                  {"captions", times.captions.seconds()},
                  {"convert", times.convert.seconds()},
                  {"encode", times.encode.seconds()}}}};
  if (outcome.error) stats["error"] = *outcome.error;
  if (index < outcome.costs.size()) {
    const Cost& cost = outcome.costs[index];
    stats["instances"] = cost.instances;
    stats["triangles"] = cost.triangles;
    stats["overdraw"] = {{"mean", cost.meanOverdraw}, {"max", cost.mostOverdraw}};
  }
  return stats;
}

// A failed clip has none: what stands at its paths may be of an older render.
std::vector<std::filesystem::path> filesOf(const ClipOutcome& outcome) {
  std::vector<std::filesystem::path> files;
  for (const Output& output : outcome.outputs) {
    if (!outcome.error && output.format->isFile()) files.push_back(pathFromUtf8(output.fileOf(output.frames.front())));
  }
  return files;
}

ReportedVariant reportOf(const ClipOutcome& outcome, size_t index, const std::vector<std::string>& keys) {
  const Variant& variant = outcome.clip.sources[index].variant;
  ReportedVariant reported{.scene = variant.sceneName,
                           .name = variant.name,
                           .status = outcome.status(),
                           .error = outcome.error.value_or(""),
                           .width = outcome.clip.scene().output.width,
                           .height = outcome.clip.scene().output.height,
                           .frames = framesOf(outcome.outputs).size()};
  for (const std::string& key : keys) reported.keys.emplace_back(key, keyText(variant.scene, key));
  if (!outcome.clip.layout) reported.outputs = filesOf(outcome);
  if (index < outcome.costs.size()) {
    reported.triangles = outcome.costs[index].triangles;
    reported.overdraw = outcome.costs[index].meanOverdraw;
  }
  if (index < outcome.qualityMetrics.size()) {
    const QualityMetrics& metrics = outcome.qualityMetrics[index];
    reported.preview = metrics.preview;
    reported.millisecondsPerFrame = metrics.millisecondsPerFrame;
    reported.psnr = metrics.psnr;
    reported.ssim = metrics.ssim;
  }
  return reported;
}

}  // namespace

std::string statisticsText(const JobOutcome& job) {
  Json stats = {{"version", kStatsVersion}, {"program", SWARD_VERSION}, {"backend", job.backend},
                {"device", job.device},     {"threads", job.threads},   {"seconds", job.seconds},
                {"variants", Json::array()}};
  for (const ClipOutcome& outcome : job.clips) {
    if (outcome.outputs.empty()) continue;
    for (size_t index = 0; index < outcome.clip.sources.size(); ++index) {
      stats["variants"].push_back(statsOf(outcome, index));
    }
  }
  if (job.shard) stats["shard"] = job.shard->text();
  return jsonText(stats);
}

RenderReport reportOf(const JobOutcome& job) {
  std::vector<const Scene*> scenes;
  for (const ClipOutcome& outcome : job.clips) {
    for (const ClipSource& source : outcome.clip.sources) scenes.push_back(&source.variant.scene);
  }
  std::vector<std::string> differing = differingKeys(scenes);
  std::erase_if(differing, [&](const std::string& key) {
    return std::ranges::none_of(scenes, [&](const Scene* scene) { return reads(*scene, key); });
  });

  RenderReport report{.backend = job.backend, .device = job.device, .shard = job.shard ? job.shard->text() : ""};
  for (const ClipOutcome& outcome : job.clips) {
    if (outcome.outputs.empty()) continue;
    for (size_t index = 0; index < outcome.clip.sources.size(); ++index) {
      const bool few = differing.size() <= kMostReportedKeys;
      report.variants.push_back(
          reportOf(outcome, index, few ? differing : sweptKeys(outcome.clip.sources[index].variant, differing)));
    }
    if (!outcome.clip.layout) continue;
    report.command = RenderReport::Command::compare;
    report.outputs = filesOf(outcome);
  }
  return report;
}

}  // namespace sward
