#pragma once

#include <unordered_map>

#include "job/plan/clip.h"
#include "job/plan/sequence_index.h"

namespace sward {

// Every path that one command reads and writes. It only looks at the disk, so a clash is refused, as an InputError,
// before anything is touched. Two spellings of a path, or a link and its file, are one place.
class FileLedger {
 public:
  using IsOwnKind = std::function<bool(const std::filesystem::path&)>;

  void read(const std::filesystem::path& path);
  void write(const std::filesystem::path& path);
  // For a path whose ending says nothing of what is written there, so that a slip could name any file. It replaces
  // only an empty file, or one of its own kind, which `kind` names.
  void writeOver(const std::filesystem::path& path, const IsOwnKind& isOwnKind, std::string_view kind);
  void writeReport(const std::filesystem::path& folder, bool withJunit);
  // The clip must outlive the ledger.
  void writeOutputs(const Clip& clip);

  // Refuses a place that is written twice, both read and written, both a file and a folder, or among a report's copies.
  void check();

  // After check(): the stamped frames past the end of the clip's sequences that the command does not read, sorted.
  std::vector<std::string> leftoversOf(const Clip& clip) const;

 private:
  struct Claim {
    const Clip* clip = nullptr;
    const Output* output = nullptr;
  };

  [[noreturn]] static void refuseSharing(const Claim& first, const Claim& second, const std::string& path);
  void claimFile(const std::string& path, const Claim& claim);
  void visitExistingFrames();
  void checkSequencesApart() const;
  void checkNoOtherSequenceHas(const std::string& identity, const Claim& claim, const std::string& shown) const;
  std::vector<std::string> writtenIdentities() const;
  void checkNotWritten(const std::string& identity, const std::string& shown) const;

  std::unordered_map<std::string, std::string> reads_;  // by identity, as it was spelt
  std::unordered_map<std::string, Claim> files_;        // by identity
  std::vector<Claim> sequences_;
  SequenceIndex index_;
  std::vector<std::string> reportCopies_;
  std::unordered_map<const Clip*, std::vector<std::string>> leftovers_;
};

}  // namespace sward
