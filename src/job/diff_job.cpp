#include "job/diff_job.h"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cstdio>

#include "compare/diff_report.h"
#include "compare/report_folder.h"
#include "core/error.h"
#include "core/path.h"
#include "job/places.h"
#include "job/sequence_index.h"
#include "job/stamp.h"
#include "job/stamp_changes.h"
#include "job/wording.h"
#include "media/input.h"
#include "media/whole_file.h"

namespace sward {
namespace {

void findCauses(FileDiff& file) {
  if (file.verdict == Verdict::same || file.verdict >= Verdict::unreadable) return;
  const std::optional<Stamp> expected = readableStampIn(file.expected), actual = readableStampIn(file.actual);
  if (expected && actual) file.causes = changesBetween(*expected, *actual);
}

void printFailures(const DiffItem& item) {
  constexpr int kMostFramesNamed = 10;
  if (item.worst->passes()) return;
  fmt::print("{}: {}\n", item.name, item.message());
  for (const std::string& cause : item.worst->causes) fmt::print("  {}\n", cause);
  if (item.files.size() == 1) return;
  int failures = 0;
  for (const FileDiff* file : item.files) {
    if (!file->passes() && ++failures <= kMostFramesNamed) fmt::print("  {}: {}\n", file->name, file->message);
  }
  if (failures > kMostFramesNamed) fmt::print("  and {} more\n", failures - kMostFramesNamed);
}

// A render that failed or never ran must not be taken for a change that removes everything.
void checkUpdate(const Diff& diff) {
  if (std::all_of(diff.files.begin(), diff.files.end(),
                  [](const FileDiff& file) { return file.verdict == Verdict::missing; })) {
    throw InputError(fmt::format("{} holds no picture or video, so there is nothing to accept", utf8(diff.actual)));
  }
  for (const FileDiff& file : diff.files) {
    if (!file.passes() && file.verdict != Verdict::missing) checkTarget(file.expected);
  }
}

// Where the comparison could not read both files to their ends.
bool isSound(const std::filesystem::path& file) {
  try {
    const std::unique_ptr<Reader> reader = openReader(file);
    bool any = false;
    while (reader->next()) any = true;
    return any;
  } catch (const InputError&) {
    return false;
  }
}

bool updateExpected(const Diff& diff) {
  size_t copied = 0, removed = 0, left = 0;
  for (const FileDiff& file : diff.files) {
    if (file.passes()) continue;
    const char* refusal = nullptr;
    if (file.verdict == Verdict::missing && readableStampIn(file.expected)) {
      removed += size_t(std::filesystem::remove(file.expected));
    } else if (file.verdict == Verdict::missing) {
      refusal = "not removed, since it has no stamp of sward's";
    } else if (file.verdict < Verdict::otherSize || isSound(file.actual)) {
      copyWholeFile(file.actual, file.expected);
      ++copied;
    } else {
      refusal = "not copied, since it cannot be read";
    }
    if (refusal == nullptr) continue;
    fmt::print("{}: {}\n", file.name, refusal);
    ++left;
  }
  fmt::print("Updated {}: {} copied, {} removed.\n", utf8(diff.expected), copied, removed);
  return left == 0;
}

}  // namespace

bool runDiff(const DiffRequest& request) {
  if (request.report) {
    checkTarget(ReportFolder::pageIn(*request.report));
    checkSparedByReport(*request.report, {identityOf(request.expected), identityOf(request.actual)});
  }
  Diff diff = diffPaths(request.expected, request.actual, request.gpuTolerance ? Tolerance::gpu : Tolerance::exact);
  if (request.update) checkUpdate(diff);
  tbb::parallel_for_each(diff.files, findCauses);
  for (const DiffItem& item : itemsOf(diff)) printFailures(item);
  // What is about to be accepted has not failed.
  if (!request.update) fmt::print("{}\n", diff.summary());
  if (request.report) {
    writeReport(diff, *request.report);
    std::fflush(stdout);
    say("wrote " + utf8(ReportFolder::pageIn(*request.report)));
  }
  return request.update ? updateExpected(diff) : diff.passes();
}

}  // namespace sward
