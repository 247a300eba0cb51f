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
  explicit Temporary(const std::filesystem::path& place);
  ~Temporary();
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void renameTo(const std::filesystem::path& place);

  static void removeStale(const std::filesystem::path& place);
  // See abandonTemporaries.
  static void abandonAll();

 private:
  void remove();

  std::filesystem::path path_;
  intptr_t lock_ = -1;
};

}  // namespace sward
