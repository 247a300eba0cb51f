#include "media/whole_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>
#include <tuple>

#include "core/error.h"
#include "core/path.h"
#include "media/bytes.h"
#include "media/temporary.h"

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

}  // namespace

WholeFile::WholeFile(const fs::path& target) : target_(target) {
  try {
    checkTarget(target);
    place_ = placeOf(target);
    if (place_.has_parent_path()) fs::create_directories(place_.parent_path());
    temporary_ = std::make_unique<Temporary>(place_);
  } catch (const std::system_error& error) {
    throw RunError(cannotWrite(target_, error.code().message()));
  } catch (const InputError& error) {
    throw RunError(error.what());
  }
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
    throw RunError(cannotWrite(target_, error.code().message()));
  }
  return bytes;
}

void writeWholeFile(const fs::path& target, std::string_view contents) {
  WholeFile file(target);
  file.write(asBytes(contents));
  file.commit();
}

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
    const fs::file_status status = fs::status(place);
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
