#include "platform/whole_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>
#include <tuple>

#include "core/bytes.h"
#include "core/error.h"
#include "core/path.h"
#include "platform/file_reader.h"
#include "platform/standard_streams.h"
#include "platform/temporary.h"

namespace sward {
namespace {

namespace fs = std::filesystem;

// Unlike weakly_canonical, this follows a link to a file that does not exist yet.
fs::path placeOf(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code missing;
  for (int links = 0; fs::is_symlink(path, missing); ++links) {
    if (links == kMostLinks) throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

std::string cannotWrite(const fs::path& target, std::string_view cause) {
  return fmt::format("cannot write '{}': {}", utf8(target), cause);
}

std::unique_ptr<Temporary> temporaryFor(const fs::path& target, fs::path& place,
                                        Temporary::Kind kind = Temporary::Kind::ordinary) {
  try {
    checkTarget(target);
    place = placeOf(target);
    if (place.has_parent_path()) fs::create_directories(place.parent_path());
    return std::make_unique<Temporary>(place, kind);
  } catch (const std::system_error& error) {
    throw RunError(cannotWrite(target, error.code().message()));
  } catch (const InputError& error) {
    throw RunError(error.what());
  }
}

}  // namespace

WholeFile::WholeFile(const fs::path& target) : target_(target), temporary_(temporaryFor(target, place_)) {
  stream_.open(temporary_->path(), std::ios::in | std::ios::out | std::ios::binary);
  check();
}

WholeFile::~WholeFile() = default;

void WholeFile::check() {
  if (!stream_) throw RunError(cannotWrite(target_, std::generic_category().message(errno)));
}

void WholeFile::write(std::span<const uint8_t> bytes) {
  stream_.write(asText(bytes).data(), std::streamsize(bytes.size()));
  check();
}

void WholeFile::seek(int64_t offset) {
  stream_.seekp(offset);
  check();
}

void WholeFile::read(std::span<uint8_t> bytes) {
  stream_.read(reinterpret_cast<char*>(bytes.data()), std::streamsize(bytes.size()));
  check();
}

int64_t WholeFile::size() {
  const int64_t position = stream_.tellp();
  const int64_t end = stream_.seekp(0, std::ios::end).tellp();
  check();
  seek(position);
  return end;
}

const fs::path& WholeFile::temporaryPath() const { return temporary_->path(); }

int64_t WholeFile::commit() {
  const int64_t bytes = size();
  stream_.close();
  check();
  // A private file stays private. Some file systems have no permissions to keep.
  std::error_code ignored;
  const fs::file_status old = fs::status(place_, ignored);
  if (fs::is_regular_file(old)) fs::permissions(temporary_->path(), old.permissions(), ignored);
  try {
    temporary_->renameTo(place_);
  } catch (const std::system_error& error) {
    throw RunError(
        cannotWrite(target_, fmt::format("{}; the new file is at '{}'", error.code().message(), utf8(keepBeside()))));
  }
  return bytes;
}

fs::path WholeFile::keepBeside() {
  try {
    for (int number = 1;; ++number) {
      fs::path spare = place_;
      spare.replace_extension(pathFromUtf8(fmt::format("new-{}{}", number, utf8(place_.extension()))));
      if (temporary_->renameToNew(spare)) return spare;
    }
  } catch (const std::system_error&) {
    fs::path kept = temporary_->path();
    temporary_->keep();
    return kept;
  }
}

bool WholeFile::commitIfNew() {
  stream_.close();
  check();
  try {
    return temporary_->renameToNew(place_);
  } catch (const std::system_error& error) {
    throw RunError(cannotWrite(target_, error.code().message()));
  }
}

void writeWholeFile(const fs::path& target, std::string_view contents) {
  WholeFile file(target);
  file.write(asBytes(contents));
  file.commit();
}

void copyWholeFile(const fs::path& from, const fs::path& to) {
  try {
    FileReader source(from);
    WholeFile copy(to);
    source.forEachPiece([&](ByteSpan piece) { copy.write(piece); });
    copy.commit();
  } catch (const InputError& error) {
    throw RunError(error.what());
  }
}

bool isStream(const fs::path& target) {
  std::error_code missing;
  const fs::file_status status = fs::status(target, missing);
  return fs::is_fifo(status) || fs::is_character_file(status) || standardStreamAt(target) != nullptr;
}

void writeStream(const fs::path& target, std::string_view contents) {
  bool written = false;
  if (std::FILE* stream = standardStreamAt(target)) {
    written = std::fwrite(contents.data(), 1, contents.size(), stream) == contents.size() && std::fflush(stream) == 0;
  } else {
    written = (std::ofstream(target, std::ios::binary) << contents).flush().good();
  }
  if (!written) throw RunError(cannotWrite(target, std::generic_category().message(errno)));
}

PathLock::PathLock(const fs::path& target) {
  fs::path place;
  temporary_ = temporaryFor(target, place, Temporary::Kind::exclusive);
}

PathLock::~PathLock() = default;

void clearTemporaries(const fs::path& target) {
  try {
    Temporary::removeStale(placeOf(target));
  } catch (const std::system_error& error) {
    throw RunError(cannotWrite(target, error.code().message()));
  }
}

void abandonTemporaries() { Temporary::abandonAll(); }

void checkTarget(const fs::path& target) {
  try {
    const fs::path place = placeOf(target);
    const fs::file_status status = fs::status(target);
    if (fs::is_regular_file(status)) return;
    if (fs::exists(status) || !place.has_filename()) throw InputError(cannotWrite(target, "it is not a regular file"));
    fs::path folder = place.parent_path();
    while (folder.has_relative_path() && !fs::exists(fs::symlink_status(folder))) folder = folder.parent_path();
    if (!folder.empty() && !fs::is_directory(folder)) {
      throw InputError(cannotWrite(target, fmt::format("'{}' is not a folder", utf8(folder))));
    }
    // A look-up stops at the first missing folder, so each new name is tried in the one that is there.
    for (const fs::path& name : place.lexically_relative(folder)) std::ignore = fs::status(folder / name);
  } catch (const std::system_error& error) {
    throw InputError(cannotWrite(target, error.code().message()));
  }
}

}  // namespace sward
