#include "job/plan/record_paths.h"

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

}  // namespace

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

}  // namespace sward
