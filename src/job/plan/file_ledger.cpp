#include "job/plan/file_ledger.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/path.h"
#include "platform/paths.h"
#include "platform/standard_streams.h"
#include "platform/whole_file.h"
#include "report/report_folder.h"

namespace sward {

namespace fs = std::filesystem;

// The stamp must name the very frame, or the file may belong to a sequence whose name ends in a digit.
static bool isStampedFrame(const fs::path& file, int64_t frame) {
  const std::optional<Stamp> stamp = readableStampIn(file);
  return stamp && stamp->frames == std::to_string(frame);
}

// A scene may be a stranger's, and its own paths may lead anywhere.
static void checkSceneMayReplace(const Output& output, const std::string& path) {
  const fs::path file = pathFromUtf8(path);
  std::error_code missing;
  if (!output.chosenByScene || !fs::is_regular_file(file, missing) || fs::is_empty(file, missing)) return;
  if (isWithin(identityOf(file), identityOf(".")) || readableStampIn(file)) return;
  throw InputError(fmt::format(
      "output.path would replace {}, which is outside the working directory and has no stamp of sward's; name it with "
      "-o if that is meant",
      path));
}

void FileLedger::read(const fs::path& path) { reads_.emplace(identityOf(path), utf8(path)); }

void FileLedger::write(const fs::path& path) { claimFile(utf8(path), {}); }

void FileLedger::writeOver(const fs::path& path, const IsOwnKind& isOwnKind, std::string_view kind) {
  write(path);
  if (const auto read = reads_.find(identityOf(path)); read != reads_.end()) checkNotWritten(read->first, read->second);
  std::error_code missing;
  if (path == "-" || !fs::exists(path, missing) || fs::is_empty(path, missing) || isOwnKind(path)) return;
  throw InputError(
      fmt::format("{} would be written over, but it is not {}; name another, or remove it", utf8(path), kind));
}

void FileLedger::writeReport(const fs::path& folder, bool withJunit) {
  for (const std::string_view name :
       {ReportFolder::kPageFile, ReportFolder::kJsonFile, ReportFolder::kSummaryFile, ReportFolder::kJunitFile}) {
    if (name == ReportFolder::kJunitFile && !withJunit) continue;
    writeOver(folder / pathFromUtf8(name), ReportFolder::isReportFile, "from a report of sward's");
  }
  const fs::path copies = folder / pathFromUtf8(ReportFolder::kFilesFolder);
  checkTarget(copies / "0.png");
  reportCopies_.push_back(identityOf(copies));
}

void FileLedger::writeOutputs(const Clip& clip) {
  for (const Output& output : clip.outputs) {
    if (!output.format->isFile() && isTerminal(stdout)) {
      throw InputError("raw frames would go to the terminal; pipe them into a program or a file");
    }
    if (output.pattern) {
      index_.add(sequences_.size(), *output.pattern);
      sequences_.push_back({&clip, &output});
    } else {
      claimFile(output.path, {&clip, &output});
      checkSceneMayReplace(output, output.path);
    }
  }
}

void FileLedger::check() {
  visitExistingFrames();
  checkSequencesApart();
  std::vector<std::string> all = writtenIdentities();
  for (const std::string& identity : all) {
    for (size_t end = identity.rfind('/'); end != std::string::npos && end > 0; end = identity.rfind('/', end - 1)) {
      const std::string folder = identity.substr(0, end);
      if (files_.contains(folder)) throw InputError(fmt::format("{} would be both a file and a folder", folder));
    }
  }
  for (const auto& [identity, shown] : reads_) {
    checkNotWritten(identity, shown);
    all.push_back(identity);
  }
  for (const std::string& copies : reportCopies_) {
    for (const std::string& identity : all) {
      if (isWithin(identity, copies)) throw InputError(fmt::format("--report would remove {}", identity));
    }
  }
}

std::vector<std::string> FileLedger::leftoversOf(const Clip& clip) const {
  const auto found = leftovers_.find(&clip);
  std::vector<std::string> files = found == leftovers_.end() ? std::vector<std::string>() : found->second;
  std::ranges::sort(files);
  return files;
}

void FileLedger::refuseSharing(const Claim& first, const Claim& second, const std::string& path) {
  if (first.clip == nullptr || second.clip == nullptr || first.clip == second.clip) {
    throw InputError(fmt::format("{} would be written twice", path));
  }
  if (path == "-") throw InputError("standard output takes the raw frames of one variant, but the job has more");
  throw InputError(fmt::format("{} and {} would both write {}; put {{name}} or {{variant}} in the output path",
                               first.clip->name(), second.clip->name(), path));
}

void FileLedger::claimFile(const std::string& path, const Claim& claim) {
  const auto [owner, added] = files_.emplace(path == "-" ? path : identityOf(pathFromUtf8(path)), claim);
  if (!added) refuseSharing(owner->second, claim, path);
  if (path != "-") checkTarget(pathFromUtf8(path));
}

// Frames that are links claim the file that they lead to as well.
void FileLedger::visitExistingFrames() {
  index_.forEachExisting([&](const SequenceIndex::Match& match, const fs::directory_entry& entry) {
    const Claim& claim = sequences_[match.sequence];
    const std::string file = claim.output->fileOf(match.frame);
    std::error_code unknown;
    if (match.frame >= claim.clip->length) {
      if (entry.is_regular_file(unknown) && isStampedFrame(pathFromUtf8(file), match.frame) &&
          !reads_.contains(identityOf(entry.path())))
        leftovers_[claim.clip].push_back(file);
    } else if (claim.output->frames.contains(match.frame)) {
      if (entry.is_symlink(unknown) || !entry.is_regular_file(unknown)) claimFile(file, claim);
      checkSceneMayReplace(*claim.output, file);
    }
  });
}

// Two sequences that meet do so at the first frame of one of them with some number of digits.
void FileLedger::checkSequencesApart() const {
  for (const Claim& claim : sequences_) {
    checkTarget(pathFromUtf8(claim.output->fileOf(claim.output->frames.front())));
    for (int64_t frame = 0; frame < claim.clip->length; frame = std::max<int64_t>(frame * 10, 10)) {
      const std::string file = claim.output->fileOf(frame);
      checkNoOtherSequenceHas(identityOf(pathFromUtf8(file)), claim, file);
    }
  }
  for (const auto& [identity, claim] : files_) checkNoOtherSequenceHas(identity, claim, identity);
}

void FileLedger::checkNoOtherSequenceHas(const std::string& identity, const Claim& claim,
                                         const std::string& shown) const {
  for (const SequenceIndex::Match& match : index_.matches(identity)) {
    const Claim& other = sequences_[match.sequence];
    if (other.output != claim.output && match.frame < other.clip->length) refuseSharing(claim, other, shown);
  }
}

// Of each file, and of the first frame of each sequence.
std::vector<std::string> FileLedger::writtenIdentities() const {
  std::vector<std::string> all;
  all.reserve(files_.size() + sequences_.size());
  for (const auto& file : files_) all.push_back(file.first);
  for (const Claim& claim : sequences_) all.push_back(identityOf(pathFromUtf8(claim.output->fileOf(0))));
  return all;
}

void FileLedger::checkNotWritten(const std::string& identity, const std::string& shown) const {
  bool written = files_.contains(identity);
  for (const SequenceIndex::Match& match : index_.matches(identity))
    written = written || sequences_[match.sequence].output->frames.contains(match.frame);
  if (written) throw InputError(fmt::format("{} is both an input and an output; give the output another name", shown));
}

}  // namespace sward
