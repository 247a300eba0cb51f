#pragma once

#include <cstdint>
#include <filesystem>
#include <system_error>

namespace sward {

// A new, empty file beside `place`, locked for as long as this lives and then removed.
// A place has only a few temporary names, so what a killed run left is found without listing the folder: it is a file
// of such a name that nobody has locked. Failures are std::system_errors.
class Temporary {
 public:
  // An exclusive one has one possible name, and waits until its last holder has ended. That makes it a lock on `place`
  // across processes.
  enum class Kind { ordinary, exclusive };

  explicit Temporary(const std::filesystem::path& place, Kind kind = Kind::ordinary);
  ~Temporary();
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;

  const std::filesystem::path& path() const { return path_; }

  // Waits some seconds for a program that holds either file open, where that stands in the way.
  void renameTo(const std::filesystem::path& place);
  // False, and nothing is done, if something is there already.
  bool renameToNew(const std::filesystem::path& place);
  // Leaves the file where it is when this ends.
  void keep();

  static void removeStale(const std::filesystem::path& place);
  // See abandonTemporaries.
  static void abandonAll();

 private:
  bool create(const std::filesystem::path& path);
  void remove();

  std::filesystem::path path_;
  intptr_t lock_ = -1;
};

}  // namespace sward
