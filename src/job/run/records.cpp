#include "job/run/records.h"

#include <fmt/format.h>

#include "core/path.h"
#include "job/plan/record_paths.h"
#include "platform/standard_streams.h"
#include "platform/whole_file.h"

namespace sward {
namespace {

namespace fs = std::filesystem;

// `json` is the file that tells whose results are at `given`. Shards that end together take turns.
template <typename Write>
void writeSparingOtherShards(const fs::path& given, const fs::path& json, const std::optional<Shard>& shard,
                             fs::path (*beside)(fs::path, const Shard&), const Write& write) {
  if (!shard) return write(given);
  const PathLock lock(json);
  if (!isOfAnotherShard(json, *shard)) return write(given);
  write(beside(given, *shard));
  say(fmt::format("{} holds another shard's results, so those of shard {} are in {}", utf8(given), shard->text(),
                  utf8(beside(given, *shard))));
}

}  // namespace

void writeRecords(const JobOutcome& job, const Request& request) {
  if (request.stats) {
    const fs::path file = pathFromUtf8(*request.stats);
    const std::string text = statisticsText(job);
    if (goesToStandardOutput(*request.stats)) {
      printText(text);
    } else if (isStream(file)) {
      writeStream(file, text);
    } else {
      writeSparingOtherShards(file, file, job.shard, statsBeside,
                              [&](const fs::path& place) { writeWholeFile(place, text); });
    }
  }
  if (!request.report) return;
  const fs::path folder = pathFromUtf8(*request.report);
  writeSparingOtherShards(folder, folder / pathFromUtf8(ReportFolder::kJsonFile), job.shard, reportBeside,
                          [&](const fs::path& place) {
                            writeReport(reportOf(job), place);
                            if (request.progress != "none") say("wrote " + utf8(ReportFolder::pageIn(place)));
                          });
}

}  // namespace sward
