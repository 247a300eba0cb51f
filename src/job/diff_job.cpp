#include "job/diff_job.h"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cstdio>

#include "core/error.h"
#include "core/path.h"
#include "core/text.h"
#include "diff/diff_report.h"
#include "job/plan/file_ledger.h"
#include "job/request/wording.h"
#include "media/input.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"
#include "platform/whole_file.h"
#include "report/report_folder.h"
#include "stamp/stamp.h"
#include "stamp/stamp_changes.h"

namespace sward {
namespace {

void findCauses(FileDiff& file) {
  if (file.verdict == Verdict::same || file.verdict >= Verdict::unreadable) return;
  const std::optional<Stamp> expected = readableStampIn(file.expected), actual = readableStampIn(file.actual);
  if (expected && actual) file.causes = changesBetween(*expected, *actual, findFileFormat(file.actual));
}

void printFailures(const DiffItem& item) {
  constexpr int kMostFramesNamed = 10;
  if (item.worst->passes()) return;
  printText(fmt::format("{}: {}\n", item.name, item.message()));
  for (const std::string& cause : item.worst->causes) printText(fmt::format("  {}\n", cause));
  if (item.files.size() == 1) return;
  int failures = 0;
  for (const FileDiff* file : item.files) {
    if (!file->passes() && ++failures <= kMostFramesNamed)
      printText(fmt::format("  {}: {}\n", file->name, file->message));
  }
  if (failures > kMostFramesNamed) printText(fmt::format("  and {} more\n", failures - kMostFramesNamed));
}

bool isPictureLikeActual(const FileDiff& file) {
  const auto ending = [](const std::filesystem::path& path) { return lowerCase(utf8(path.extension())); };
  if (isPictureOrVideo(file.expected) && isPictureOrVideo(file.actual))
    return ending(file.expected) == ending(file.actual);
  return isSoundFile(file.expected);
}

void checkFiles(const Diff& diff, const DiffRequest& request, bool updating) {
  FileLedger ledger;
  for (const std::filesystem::path& side : {diff.expected, diff.actual}) {
    if (std::filesystem::is_directory(side)) ledger.read(side);
  }
  for (const FileDiff& file : diff.files) {
    ledger.read(file.actual);
    if (!updating || file.passes() || file.verdict == Verdict::missing) {
      ledger.read(file.expected);
    } else {
      ledger.writeOver(
          file.expected, [&](const auto& /*path*/) { return isPictureLikeActual(file); },
          "a picture or video of the same format");
    }
  }
  if (request.report) ledger.writeReport(*request.report, true);
  ledger.check();
}

// A render that failed or never ran must not be taken for a change that removes everything.
void checkSomethingToAccept(const Diff& diff) {
  if (std::ranges::all_of(diff.files, [](const FileDiff& file) { return file.verdict == Verdict::missing; })) {
    throw InputError(fmt::format("{} holds no picture or video, so there is nothing to accept", utf8(diff.actual)));
  }
}

bool updateExpected(const Diff& diff) {
  size_t copied = 0, removed = 0, left = 0;
  for (const FileDiff& file : diff.files) {
    if (file.passes()) continue;
    throwIfInterrupted();
    const char* refusal = nullptr;
    if (file.verdict == Verdict::missing && readableStampIn(file.expected)) {
      removed += size_t(std::filesystem::remove(file.expected));
    } else if (file.verdict == Verdict::missing) {
      refusal = "not removed, since it has no stamp of sward's";
    } else if (isSoundFile(file.actual)) {
      copyWholeFile(file.actual, file.expected);
      ++copied;
    } else {
      refusal = "not copied, since it cannot be read";
    }
    if (refusal == nullptr) continue;
    printText(fmt::format("{}: {}\n", file.name, refusal));
    ++left;
  }
  printText(fmt::format("Updated {}: {} copied, {} removed.\n", utf8(diff.expected), copied, removed));
  return left == 0;
}

}  // namespace

bool runDiff(const DiffRequest& request) {
  watchForInterrupts();
  Diff diff = listDiff(request.expected, request.actual, request.gpuTolerance ? Tolerance::gpu : Tolerance::exact);
  if (request.report) checkFiles(diff, request, false);
  compareAll(diff);
  if (request.update) {
    checkSomethingToAccept(diff);
    checkFiles(diff, request, true);
  }
  tbb::parallel_for_each(diff.files, findCauses);
  for (const DiffItem& item : itemsOf(diff)) printFailures(item);
  // What is about to be accepted has not failed.
  if (!request.update) printText(fmt::format("{}\n", diff.summary()));
  if (request.report) {
    writeReport(diff, *request.report);
    std::fflush(stdout);  // so that the two streams keep their order in a log
    say("wrote " + utf8(ReportFolder::pageIn(*request.report)));
  }
  return request.update ? updateExpected(diff) : diff.passes();
}

}  // namespace sward
