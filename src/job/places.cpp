#include "job/places.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "compare/report_folder.h"
#include "core/error.h"
#include "core/path.h"
#include "job/sequence_index.h"
#include "job/terminal.h"
#include "media/whole_file.h"

namespace sward {
namespace {

// A file, or a sequence of files, that the job will write.
struct Claim {
  Clip* clip = nullptr;
  const Output* output = nullptr;
};

[[noreturn]] void refuseSharing(const Claim& first, const Claim& second, const std::string& path) {
  if (first.clip == nullptr || second.clip == nullptr || first.clip == second.clip) {
    throw InputError(fmt::format("{} would be written twice", path));
  }
  if (path == "-") throw InputError("standard output takes the raw frames of one variant, but the job has more");
  throw InputError(fmt::format("{} and {} would both write {}; put {{name}} or {{variant}} in the output path",
                               first.clip->name(), second.clip->name(), path));
}

// The stamp must name the very frame, or the file may belong to a sequence whose name ends in a digit.
bool isStampedFrame(const std::filesystem::path& file, int64_t frame) {
  const std::optional<Stamp> stamp = readableStampIn(file);
  return stamp && stamp->frames == std::to_string(frame);
}

class Claims {
 public:
  void addFile(const std::string& path, const Claim& claim) {
    const auto [owner, added] = files_.emplace(path == "-" ? path : identityOf(pathFromUtf8(path)), claim);
    if (!added) refuseSharing(owner->second, claim, path);
    if (path != "-") checkTarget(pathFromUtf8(path));
  }

  void addSequence(const FramePattern& pattern, const Claim& claim) {
    index_.add(sequences_.size(), pattern);
    sequences_.push_back(claim);
  }

  // Frames that are links claim the file that they lead to as well.
  void visitExistingFrames() {
    index_.forEachExisting([&](const SequenceIndex::Match& match, const std::filesystem::directory_entry& entry) {
      const Claim& claim = sequences_[match.sequence];
      const std::string file = claim.output->fileOf(match.frame);
      std::error_code unknown;
      if (match.frame >= claim.clip->length) {
        if (entry.is_regular_file(unknown) && isStampedFrame(pathFromUtf8(file), match.frame))
          claim.clip->leftovers.push_back(file);
      } else if (entry.is_symlink(unknown) || !entry.is_regular_file(unknown)) {
        if (claim.output->frames.contains(match.frame)) addFile(file, claim);
      }
    });
  }

  // Two sequences that meet do so at the first frame of one of them with some number of digits.
  void checkSequencesApart() const {
    for (const Claim& claim : sequences_) {
      checkTarget(pathFromUtf8(claim.output->fileOf(claim.output->frames.front())));
      for (int64_t frame = 0; frame < claim.clip->length; frame = std::max<int64_t>(frame * 10, 10)) {
        const std::string file = claim.output->fileOf(frame);
        checkNoOtherSequenceHas(identityOf(pathFromUtf8(file)), claim, file);
      }
    }
    for (const auto& [identity, claim] : files_) checkNoOtherSequenceHas(identity, claim, identity);
  }

  // Of each file, and of the first frame of each sequence.
  std::vector<std::string> identities() const {
    std::vector<std::string> all;
    all.reserve(files_.size() + sequences_.size());
    for (const auto& file : files_) all.push_back(file.first);
    for (const Claim& claim : sequences_) all.push_back(identityOf(pathFromUtf8(claim.output->fileOf(0))));
    return all;
  }

  void checkNoFileIsAFolder() const {
    for (const std::string& identity : identities()) {
      for (size_t end = identity.rfind('/'); end != std::string::npos && end > 0; end = identity.rfind('/', end - 1)) {
        const std::string folder = identity.substr(0, end);
        if (files_.contains(folder)) throw InputError(fmt::format("{} would be both a file and a folder", folder));
      }
    }
  }

  void checkNotWritten(const std::string& input) const {
    const std::string identity = identityOf(pathFromUtf8(input));
    bool written = files_.contains(identity);
    for (const SequenceIndex::Match& match : index_.matches(identity)) {
      const Claim& claim = sequences_[match.sequence];
      written = written || claim.output->frames.contains(match.frame);
      std::erase(claim.clip->leftovers, claim.output->fileOf(match.frame));
    }
    if (written) throw InputError(fmt::format("{} is both an input and an output; name another with -o", input));
  }

 private:
  void checkNoOtherSequenceHas(const std::string& identity, const Claim& claim, const std::string& shown) const {
    for (const SequenceIndex::Match& match : index_.matches(identity)) {
      const Claim& other = sequences_[match.sequence];
      if (other.output != claim.output && match.frame < other.clip->length) refuseSharing(claim, other, shown);
    }
  }

  std::unordered_map<std::string, Claim> files_;
  std::vector<Claim> sequences_;
  SequenceIndex index_;
};

}  // namespace

void checkSparedByReport(const std::filesystem::path& report, const std::vector<std::string>& identities) {
  const std::string cleared = identityOf(report / pathFromUtf8(ReportFolder::kFilesFolder)) + '/';
  for (const std::string& identity : identities) {
    if ((identity + '/').starts_with(cleared)) throw InputError(fmt::format("--report would remove {}", identity));
  }
}

void checkPlaces(std::vector<Clip>& clips, const std::vector<std::string>& inputs, const Request& request) {
  Claims claims;
  if (request.stats) claims.addFile(*request.stats, {});
  if (request.report) {
    for (const std::string_view name : {ReportFolder::kPageFile, ReportFolder::kJsonFile, ReportFolder::kSummaryFile})
      claims.addFile(fmt::format("{}/{}", *request.report, name), {});
  }
  for (Clip& clip : clips) {
    for (const Output& output : clip.outputs) {
      if (output.kind == OutputKind::raw && isTerminal(stdout)) {
        throw InputError("raw frames would go to the terminal; pipe them into a program or a file");
      }
      if (output.pattern) {
        claims.addSequence(*output.pattern, {&clip, &output});
      } else {
        claims.addFile(output.path, {&clip, &output});
      }
    }
  }
  claims.visitExistingFrames();
  claims.checkSequencesApart();
  claims.checkNoFileIsAFolder();
  if (request.report) {
    std::vector<std::string> kept = claims.identities();
    for (const std::string& input : inputs) kept.push_back(identityOf(pathFromUtf8(input)));
    checkSparedByReport(pathFromUtf8(*request.report), kept);
  }
  for (const std::string& input : inputs) claims.checkNotWritten(input);
  for (Clip& clip : clips) std::sort(clip.leftovers.begin(), clip.leftovers.end());
}

}  // namespace sward
