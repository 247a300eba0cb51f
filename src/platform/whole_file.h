#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <span>
#include <string_view>

namespace sward {

class Temporary;

// A file that appears whole or not at all. It is written under a temporary name beside its place, with links followed
// and missing folders made. Without commit(), nothing is left and the old file stays. Every failure is a RunError.
// Any number of threads and processes may write into one folder.
class WholeFile {
 public:
  explicit WholeFile(const std::filesystem::path& target);
  ~WholeFile();

  void write(std::span<const uint8_t> bytes);
  // Goes to a place in the file, for the next write or read.
  void seek(int64_t offset);
  void read(std::span<uint8_t> bytes);
  int64_t size();
  // For a library that opens the file by name. It must have closed it again before commit().
  const std::filesystem::path& temporaryPath() const;
  // Returns the size in bytes. If the old file cannot be replaced, the new one is kept beside it, and the error says
  // where.
  int64_t commit();
  // False, and nothing is left, if something is at the place already.
  bool commitIfNew();

 private:
  void check();
  std::filesystem::path keepBeside();

  std::filesystem::path target_;
  std::filesystem::path place_;
  std::unique_ptr<Temporary> temporary_;
  std::fstream stream_;
};

void writeWholeFile(const std::filesystem::path& target, std::string_view contents);
void copyWholeFile(const std::filesystem::path& from, const std::filesystem::path& to);

// Whether the path is a pipe, a device or a standard stream, which has no old contents and cannot be replaced.
bool isStream(const std::filesystem::path& target);
void writeStream(const std::filesystem::path& target, std::string_view contents);

// While it lives, no other process has a lock on the same path.
class PathLock {
 public:
  explicit PathLock(const std::filesystem::path& target);
  ~PathLock();

 private:
  std::unique_ptr<Temporary> temporary_;
};

// Removes what a killed run left of this one output, sparing live runs. It costs a few look-ups and never lists the
// folder. WholeFile does so itself; call this for an output that is kept as it is.
void clearTemporaries(const std::filesystem::path& target);

// For the last moment of a process that cannot unwind: removes all of its temporaries. From then on, any thread that
// would make, commit or remove one waits for ever.
void abandonTemporaries();

// An InputError unless `target` is, or can become, a regular file.
void checkTarget(const std::filesystem::path& target);

}  // namespace sward
