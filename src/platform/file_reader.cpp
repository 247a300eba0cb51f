#include "platform/file_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "core/error.h"
#include "core/image.h"
#include "core/path.h"
#include "platform/interrupt.h"

namespace sward {

UnreadableFile::UnreadableFile(const std::filesystem::path& path, std::string_view why)
    : InputError(fmt::format("cannot read '{}': {}", utf8(path), why)), cause(why) {}

void refuseFile(const std::filesystem::path& path, std::string_view cause) { throw UnreadableFile(path, cause); }

void checkInputSize(const std::filesystem::path& path, int64_t width, int64_t height) {
  if (width <= kMostPixelsASide && height <= kMostPixelsASide) return;
  refuseFile(path, fmt::format("it is {} x {} pixels, but the limit is {} a side", width, height, kMostPixelsASide));
}

FileReader::FileReader(const std::filesystem::path& path) : path_(path) {
  std::error_code error;
  const bool regular = std::filesystem::is_regular_file(path, error);
  if (error) refuse(error.message());
  if (!regular) refuse("it is not a regular file");
  stream_.open(path, std::ios::binary | std::ios::ate);
  if (!stream_) refuse(std::generic_category().message(errno));
  size_ = stream_.tellg();
  seek(0);
}

bool FileReader::hasAt(int64_t offset, std::string_view text) {
  if (offset + std::ssize(text) > size_) return false;
  seek(offset);
  const bool found = asText(read(std::ssize(text))) == text;
  seek(0);
  return found;
}

void FileReader::seek(int64_t offset) {
  if (offset > size_) refuse(kCutShort);
  stream_.seekg(offset);
  position_ = offset;
}

void FileReader::skip(int64_t count) {
  constexpr int64_t kBufferedBytes = 4096;  // seeking drops the stream's buffer
  if (count > kBufferedBytes || count > remaining()) return seek(position_ + count);
  stream_.ignore(count);
  position_ += count;
}

void FileReader::read(std::span<uint8_t> bytes) {
  if (!stream_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) refuse(kCutShort);
  position_ += std::ssize(bytes);
}

Bytes FileReader::read(int64_t count) {
  if (count > remaining()) refuse(kCutShort);
  Bytes bytes(count);
  read(bytes);
  return bytes;
}

void FileReader::forEachPiece(const std::function<void(ByteSpan)>& visit, std::optional<int64_t> count) {
  constexpr int64_t kPieceBytes = 1 << 17;
  Bytes piece;
  for (int64_t left = count.value_or(remaining()); left > 0; left -= std::ssize(piece)) {
    throwIfInterrupted();
    piece.resize(std::min(left, kPieceBytes));
    read(piece);
    visit(piece);
  }
}

std::string startOfFile(const std::filesystem::path& path, int64_t most) {
  try {
    FileReader file(path);
    return std::string(asText(file.read(std::min(most, file.size()))));
  } catch (const InputError&) {
    return "";
  }
}

bool haveSameBytes(const std::filesystem::path& first, const std::filesystem::path& second) {
  FileReader one(first), other(second);
  bool same = one.size() == other.size();
  Bytes twin;
  const auto compare = [&](ByteSpan piece) {
    twin.resize(piece.size());
    other.read(twin);
    same = same && asText(piece) == asText(twin);
  };
  if (same) one.forEachPiece(compare);
  return same;
}

}  // namespace sward
