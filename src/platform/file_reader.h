#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "core/bytes.h"
#include "core/error.h"

namespace sward {

struct UnreadableFile : InputError {
  UnreadableFile(const std::filesystem::path& path, std::string_view why);
  std::string cause;
};

[[noreturn]] void refuseFile(const std::filesystem::path& path, std::string_view cause);
// An InputError if a side is past kMostPixelsASide.
void checkInputSize(const std::filesystem::path& path, int64_t width, int64_t height);

inline constexpr std::string_view kCutShort = "it is cut short";

// A regular file being read. Every failure, reading past the end included, is an InputError that names it.
class FileReader {
 public:
  explicit FileReader(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  int64_t size() const { return size_; }
  int64_t remaining() const { return size_ - position_; }
  // Leaves the file at its start.
  bool hasAt(int64_t offset, std::string_view text);
  void seek(int64_t offset);
  void skip(int64_t count);
  void read(std::span<uint8_t> bytes);
  Bytes read(int64_t count);
  // The next `count` bytes, or all that remain, in pieces of a bounded size. An interrupt ends it.
  void forEachPiece(const std::function<void(ByteSpan)>& visit, std::optional<int64_t> count = {});
  [[noreturn]] void refuse(std::string_view cause) const { refuseFile(path_, cause); }

 private:
  std::filesystem::path path_;
  std::ifstream stream_;
  int64_t size_ = 0;
  int64_t position_ = 0;
};

// Up to this many bytes from the start; none if the file cannot be read.
std::string startOfFile(const std::filesystem::path& path, int64_t most);

bool haveSameBytes(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace sward
