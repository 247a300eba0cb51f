#include "report/report_folder.h"

#include <fmt/format.h>

#include <vector>

#include "core/error.h"
#include "core/path.h"
#include "media/input.h"
#include "media/output.h"
#include "media/picture/png.h"
#include "platform/file_reader.h"
#include "platform/interrupt.h"
#include "platform/paths.h"
#include "platform/whole_file.h"

namespace sward {

// As in 3.png, 3-expected.png, 3-0.mp4 and all-0.gif.
static bool isNameOfOurs(const std::filesystem::path& file) {
  const auto isNumber = [](std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
  };
  const std::string stem = utf8(file.stem());
  const std::string item = stem.substr(0, stem.find('-')), part = stem.substr(std::min(item.size() + 1, stem.size()));
  return findFileFormat(file) != nullptr && (item == "all" || isNumber(item)) &&
         (part.empty() || isNumber(part) || part == "expected" || part == "actual" || part == "difference");
}

bool ReportFolder::isReportFile(const std::filesystem::path& file) {
  const std::string name = utf8(file.filename()), start = startOfFile(file, 256);
  const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
  if (name == kJsonFile) return has(R"("version")") && has(R"("command")");
  if (name == kSummaryFile) return start.starts_with("## sward ");
  return name == kPageFile ? has("<title>sward: ") || has("<title>sward diff: ")
                           : has(R"(<testsuite name="sward diff")");
}

ReportFolder::ReportFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  const std::filesystem::path files = folder_ / pathFromUtf8(kFilesFolder);
  std::error_code absent;
  // A link goes, and what it leads to stays.
  if (!std::filesystem::is_symlink(files, absent)) {
    for (const auto& entry : entriesIn(files, absent)) {
      if (!entry.is_directory() && isNameOfOurs(entry.path().filename())) std::filesystem::remove(entry.path());
    }
  }
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(files, absent)))
    std::filesystem::remove(files, absent);
}

void ReportFolder::write(std::string_view name, std::string_view contents) const {
  writeWholeFile(folder_ / pathFromUtf8(name), contents);
}

std::string ReportFolder::addPicture(std::string_view stem, const Image& image) const {
  std::string address = fmt::format("{}/{}.png", kFilesFolder, stem);
  throwIfInterrupted();
  writePng(folder_ / pathFromUtf8(address), image);
  return address;
}

std::string ReportFolder::addCopy(std::string_view stem, const std::filesystem::path& file) const {
  std::string address = fmt::format("{}/{}{}", kFilesFolder, stem, utf8(file.extension()));
  // Outputs are replaced and never rewritten, so a second name is as good as a copy.
  std::error_code failure;
  std::filesystem::create_directories(folder_ / pathFromUtf8(kFilesFolder), failure);
  std::filesystem::create_hard_link(resolvedPath(file), folder_ / pathFromUtf8(address), failure);
  if (failure) copyWholeFile(file, folder_ / pathFromUtf8(address));
  return address;
}

DecodedImage frameOf(const std::filesystem::path& file, int64_t frameNumber) {
  try {
    const std::unique_ptr<Reader> reader = openReader(file);
    std::optional<DecodedImage> frame = reader->next();
    while (frame && frameNumber-- > 0) frame = reader->next();
    return frame.value_or(DecodedImage());
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace sward
