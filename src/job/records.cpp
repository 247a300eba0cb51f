#include "job/records.h"

#include <fmt/format.h>

#include "core/json.h"
#include "core/path.h"
#include "platform/file_reader.h"
#include "platform/standard_streams.h"
#include "platform/whole_file.h"

namespace sward {
namespace {

namespace fs = std::filesystem;

// Not an object unless the file holds one.
nlohmann::json jsonIn(const fs::path& file) {
  constexpr int64_t kMostBytes = 256 << 20;
  if (!startOfFile(file, 1).starts_with('{')) return {};
  return nlohmann::json::parse(startOfFile(file, kMostBytes), nullptr, false);
}

bool isStatistics(const fs::path& file) {
  const nlohmann::json json = jsonIn(file);
  return json.contains("version") && json.contains("threads") && json.contains("variants");
}

bool isOfAnotherShard(const fs::path& file, const Shard& shard) {
  const nlohmann::json json = jsonIn(file);
  return json.contains("shard") && json["shard"] != shard.text();
}

fs::path statsBeside(fs::path file, const Shard& shard) {
  return file.replace_extension(pathFromUtf8(fmt::format("shard-{}{}", shard.index + 1, utf8(file.extension()))));
}

fs::path reportBeside(fs::path folder, const Shard& shard) {
  if (!folder.has_filename()) folder = folder.parent_path();
  const bool unnamed = !folder.has_filename() || folder.filename() == "." || folder.filename() == "..";
  const fs::path name = pathFromUtf8(fmt::format("shard-{}", shard.index + 1));
  return unnamed ? folder / name : (folder += ".") += name;
}

bool goesToStandardOutput(const std::string& path) {
  return path == "-" || standardStreamAt(pathFromUtf8(path)) == stdout;
}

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

void claimRecords(FileLedger& ledger, const Request& request, const std::optional<Shard>& shard) {
  if (request.stats) {
    const fs::path file = pathFromUtf8(*request.stats);
    constexpr std::string_view kKind = "a file of statistics";
    if (goesToStandardOutput(*request.stats)) {
      ledger.write("-");
    } else if (!isStream(file)) {
      ledger.writeOver(file, isStatistics, kKind);
      if (shard) ledger.writeOver(statsBeside(file, *shard), isStatistics, kKind);
    }
  }
  if (!request.report) return;
  ledger.writeReport(pathFromUtf8(*request.report), false);
  if (shard) ledger.writeReport(reportBeside(pathFromUtf8(*request.report), *shard), false);
}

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
