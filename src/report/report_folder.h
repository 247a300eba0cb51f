#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/path.h"
#include "media/common/decoded_image.h"

namespace sward {

// Of report.json. It rises when a member changes its meaning or goes.
constexpr int kReportVersion = 1;

// Where a report is written. What its page shows goes into one folder within it, under names of our own making,
// which need no escaping in an address. Any thread may add files.
class ReportFolder {
 public:
  static constexpr std::string_view kPageFile = "index.html";
  static constexpr std::string_view kJsonFile = "report.json";
  static constexpr std::string_view kSummaryFile = "summary.md";
  static constexpr std::string_view kJunitFile = "junit.xml";
  static constexpr std::string_view kFilesFolder = "report-files";

  static std::filesystem::path pageIn(const std::filesystem::path& folder) { return folder / pathFromUtf8(kPageFile); }

  // Whether a file with one of the four names above is a report's, by how it begins.
  static bool isReportFile(const std::filesystem::path& file);

  // Clears the pictures and copies of an earlier report, and nothing else.
  explicit ReportFolder(std::filesystem::path folder);

  void write(std::string_view name, std::string_view contents) const;
  // These return the file's address from the page.
  std::string addPicture(std::string_view stem, const Image& image) const;
  std::string addCopy(std::string_view stem, const std::filesystem::path& file) const;

 private:
  std::filesystem::path folder_;
};

// An empty image if the file lacks that frame or cannot be read.
DecodedImage frameOf(const std::filesystem::path& file, int64_t frameNumber);

}  // namespace sward
