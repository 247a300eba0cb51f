#include "diff/diff.h"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "media/input.h"
#include "media/output.h"
#include "platform/interrupt.h"
#include "platform/paths.h"
#include "report/report_folder.h"

namespace sward {
namespace {

namespace fs = std::filesystem;

// One that is damaged may have been.
bool mayBeOurs(const fs::path& file) {
  try {
    return mayCarryStamp(file) && readStamp(file);
  } catch (const InputError&) {
    return true;
  }
}

// Leaves out the copies in reports, and the other side of the comparison. Other programs hide their thumbnails and
// the like, but a variant's name may start with a dot too, so among hidden names only what sward wrote counts.
void listPictures(const fs::path& folder, const std::string& prefix, bool inHidden, std::vector<std::string>& avoided,
                  std::set<std::string>& names) {
  throwIfInterrupted();
  avoided.push_back(identityOf(folder));
  std::error_code error;
  const std::vector<fs::directory_entry> entries = entriesIn(folder, error);
  if (error && !inHidden) throw fs::filesystem_error("cannot list a folder", folder, error);
  for (const fs::directory_entry& entry : entries) {
    const std::string name = utf8(entry.path().filename());
    const bool hidden = inHidden || name.starts_with('.');
    std::error_code dangling;
    if (!entry.is_directory(dangling)) {
      // A link that leads nowhere may have led to a whole folder.
      const bool counts = hidden ? isPictureOrVideo(entry.path()) && mayBeOurs(entry.path())
                                 : isPictureOrVideo(entry.path()) || !entry.exists(dangling);
      if (counts) names.insert(prefix + name);
    } else if (name == ReportFolder::kFilesFolder &&
               ReportFolder::isReportFile(folder / pathFromUtf8(ReportFolder::kJsonFile))) {
      continue;
    } else if (std::ranges::count(avoided, identityOf(entry.path())) == 0) {
      listPictures(entry.path(), prefix + name + '/', hidden, avoided, names);
    }
  }
  avoided.pop_back();  // only a link back up the tree would go round for ever
}

std::vector<FileDiff> pairFiles(const fs::path& expected, const fs::path& actual) {
  if (!fs::exists(expected) && !fs::exists(actual)) {
    throw InputError(fmt::format("neither {} nor {} exists", utf8(expected), utf8(actual)));
  }
  if (!fs::is_directory(expected) && !fs::is_directory(actual)) return {{utf8(actual), expected, actual}};
  std::set<std::string> names;
  for (const auto& [root, other] : {std::pair(expected, actual), std::pair(actual, expected)}) {
    if (!fs::exists(root)) continue;
    if (!fs::is_directory(root)) {
      throw InputError(fmt::format("{} is a folder, but {} is a file; give two of a kind", utf8(other), utf8(root)));
    }
    std::vector<std::string> avoided = {identityOf(other)};
    listPictures(root, "", false, avoided, names);
  }
  std::vector<FileDiff> files;
  files.reserve(names.size());
  for (const std::string& name : names)
    files.push_back({name, expected / pathFromUtf8(name), actual / pathFromUtf8(name)});
  return files;
}

// `frames/0012.png` as `frames/####.png`, or empty. A name such as `seed=12.png` is a variant's, not a frame's.
std::string sequencePattern(std::string name) {
  if (!name.ends_with(".png") || name.size() == 4) return "";
  const size_t end = name.size() - 4, start = name.find_last_not_of("0123456789", end - 1) + 1;
  if (end - start < 3 || (start > 0 && name[start - 1] == '=')) return "";
  return name.replace(start, end - start, end - start, '#');
}

}  // namespace

size_t Diff::failures() const {
  return size_t(std::count_if(files.begin(), files.end(), [](const FileDiff& file) { return !file.passes(); }));
}

std::string Diff::summary() const {
  if (files.empty()) return "Neither folder holds a picture or a video, so nothing was compared.";
  const size_t failed = failures();
  const std::string total = counted(std::ssize(files), "file");
  if (failed > 0) return fmt::format("{} of {} failed.", failed, total);
  const auto changed =
      std::count_if(files.begin(), files.end(), [](const FileDiff& file) { return file.verdict == Verdict::agrees; });
  return changed == 0 ? total + " passed, with no pixel changed."
                      : fmt::format("{} passed, {} only within the tolerance.", total, changed);
}

bool isPictureOrVideo(const fs::path& file) {
  const std::string name = lowerCase(utf8(file.filename()));
  return name.ends_with(".jpg") || name.ends_with(".jpeg") || findFileFormat(file) != nullptr;
}

Diff listDiff(const fs::path& expected, const fs::path& actual, Tolerance tolerance) {
  Diff diff{expected, actual, tolerance};
  try {
    diff.files = pairFiles(expected, actual);
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("cannot read {}: {}", utf8(error.path1()), error.code().message()));
  }
  return diff;
}

void compareAll(Diff& diff) {
  tbb::parallel_for_each(diff.files, [&](FileDiff& file) { compareFiles(file, diff.tolerance); });
}

std::string DiffItem::message() const {
  if (files.size() == 1 || worst->verdict == Verdict::same) return worst->message;
  const auto count = std::count_if(files.begin(), files.end(), [&](const FileDiff* file) {
    return worst->passes() ? file->verdict == Verdict::agrees : !file->passes();
  });
  return fmt::format("{} of {} frames {}; the worst is {}: {}", count, files.size(), count == 1 ? "differs" : "differ",
                     worst->name.substr(worst->name.rfind('/') + 1), worst->message);
}

std::vector<DiffItem> itemsOf(const Diff& diff) {
  std::vector<DiffItem> items;
  std::map<std::string, size_t> sequences;
  for (const FileDiff& file : diff.files) {
    const std::string pattern = sequencePattern(file.name);
    const size_t index = pattern.empty() ? items.size() : sequences.emplace(pattern, items.size()).first->second;
    if (index == items.size()) items.push_back({.worst = &file});
    DiffItem& item = items[index];
    item.name = item.files.empty() ? file.name : pattern;
    item.files.push_back(&file);
    if (isWorse(file, *item.worst)) item.worst = &file;
  }
  std::stable_sort(items.begin(), items.end(),
                   [](const DiffItem& first, const DiffItem& second) { return isWorse(*first.worst, *second.worst); });
  return items;
}

}  // namespace sward
