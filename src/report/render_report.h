#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/image.h"
#include "report/report_folder.h"

namespace sward {

struct ReportedVariant {
  enum class Status { rendered, kept, failed };

  std::string scene{};
  std::string name{};                                       // empty for a scene with one variant
  std::vector<std::pair<std::string, std::string>> keys{};  // those that differ from the others', with values
  Status status = Status::rendered;
  std::string error{};
  std::vector<std::filesystem::path> outputs{};  // that exist; of a sequence, the first file
  Image preview{};  // from previewOf(); leave it empty to use the first frame of the first output
  int width = 0;
  int height = 0;
  int64_t frames = 0;
  std::optional<double> millisecondsPerFrame{};
  std::optional<double> triangles{};  // a frame
  std::optional<double> overdraw{};
  std::optional<double> psnr{};  // against the first variant
  std::optional<double> ssim{};
};

struct RenderReport {
  enum class Command { render, compare };  // a gallery, or a table

  Command command = Command::render;
  std::string backend{};
  std::string device{};
  std::string shard{};  // I/N, or empty
  std::vector<ReportedVariant> variants{};
  std::vector<std::filesystem::path> outputs{};  // compare's, which show all the variants
};

// As the reports and the statistics spell it.
const char* nameOf(ReportedVariant::Status status);

// index.html, report.json and summary.md, with copies of what the page shows, so that the folder works anywhere.
void writeReport(const RenderReport& report, const std::filesystem::path& folder);

}  // namespace sward
