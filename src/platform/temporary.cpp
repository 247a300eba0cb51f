#include "platform/temporary.h"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <functional>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <string>
#include <thread>

#include "core/path.h"
#include "platform/interrupt.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sward {
namespace {

constexpr int kTemporaryNames = 8;
constexpr int kExclusiveName = kTemporaryNames;
constexpr std::chrono::milliseconds kRetryPause{20};
constexpr intptr_t kNoLock = -1;

std::filesystem::path temporaryName(const std::filesystem::path& place, int index) {
  constexpr size_t kLongestName = 230;  // file systems allow 255 bytes
  std::string name = utf8(place.filename());
  if (name.size() > kLongestName) name = fmt::format("{:x}", std::hash<std::string>{}(name));
  return place.parent_path() / pathFromUtf8(fmt::format(".{}.{}.sward-tmp", name, index));
}

#ifdef _WIN32

// Windows cannot delete a file while a handle to it is open that does not share deletion. That is the lock.
intptr_t createLocked(const std::filesystem::path& path) {
  const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, CREATE_NEW,
                                  FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE) return reinterpret_cast<intptr_t>(file);
  const DWORD error = GetLastError();
  if (error == ERROR_FILE_EXISTS || error == ERROR_SHARING_VIOLATION) return kNoLock;
  throw std::system_error(int(error), std::system_category());
}

void releaseLock(intptr_t& lock) {
  if (lock != kNoLock) CloseHandle(reinterpret_cast<HANDLE>(lock));
  lock = kNoLock;
}

void releaseLockIfItPinsTheName(intptr_t& lock) { releaseLock(lock); }

void removeUnlessLocked(const std::filesystem::path& path) { DeleteFileW(path.c_str()); }

// Virus scanners, indexers and viewers open files at any moment, and while they do, neither end can be renamed.
bool moveFile(const std::filesystem::path& from, const std::filesystem::path& to, bool replace) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  while (MoveFileExW(from.c_str(), to.c_str(), replace ? MOVEFILE_REPLACE_EXISTING : 0) == 0) {
    const DWORD error = GetLastError();
    if (!replace && (error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS)) return false;
    const bool held = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
    if (!held || interrupted() || std::chrono::steady_clock::now() > deadline) {
      throw std::system_error(int(error), std::system_category());
    }
    std::this_thread::sleep_for(kRetryPause);
  }
  return true;
}

#else

// False if another holds the lock, or has meanwhile removed or replaced the file.
// On a file system without locks every file counts as free.
bool takeLock(int file, const std::filesystem::path& path) {
  if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  struct stat held{};
  struct stat named{};
  return fstat(file, &held) == 0 && lstat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

intptr_t createLocked(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0 && errno == EEXIST) return kNoLock;
  if (file < 0) throw std::system_error(errno, std::generic_category());
  if (takeLock(file, path)) return file;
  close(file);
  return kNoLock;
}

void releaseLock(intptr_t& lock) {
  if (lock != kNoLock) close(int(lock));
  lock = kNoLock;
}

void releaseLockIfItPinsTheName(intptr_t& /*lock*/) {}

void removeUnlessLocked(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (file < 0) return;
  if (takeLock(file, path)) unlink(path.c_str());
  close(file);
}

bool moveFile(const std::filesystem::path& from, const std::filesystem::path& to, bool replace) {
  if (!replace) {
    // Unlike a rename, a new link fails where the name is taken. Some file systems have no links.
    if (link(from.c_str(), to.c_str()) == 0) return std::filesystem::remove(from);
    if (std::filesystem::exists(std::filesystem::symlink_status(to))) return false;
  }
  std::filesystem::rename(from, to);
  return true;
}

#endif

struct LiveTemporaries {
  std::shared_mutex naming;  // shared by whoever makes, renames or removes one
  std::mutex listing;
  std::set<Temporary*> all;
};

LiveTemporaries& liveTemporaries() {
  static LiveTemporaries live;
  return live;
}

}  // namespace

Temporary::Temporary(const std::filesystem::path& place, Kind kind) {
  if (kind == Kind::exclusive) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::hours(1);
    while (std::chrono::steady_clock::now() < deadline) {
      removeUnlessLocked(temporaryName(place, kExclusiveName));
      if (create(temporaryName(place, kExclusiveName))) return;
      throwIfInterrupted();
      std::this_thread::sleep_for(kRetryPause);
    }
  } else {
    removeStale(place);
    for (int index = 0; index < kTemporaryNames; ++index) {
      if (create(temporaryName(place, index))) return;
    }
  }
  throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
}

bool Temporary::create(const std::filesystem::path& path) {
  const std::shared_lock naming(liveTemporaries().naming);
  lock_ = createLocked(path);
  if (lock_ == kNoLock) return false;
  path_ = path;
  const std::lock_guard listing(liveTemporaries().listing);
  liveTemporaries().all.insert(this);
  return true;
}

Temporary::~Temporary() {
  const std::shared_lock naming(liveTemporaries().naming);
  remove();
  const std::lock_guard listing(liveTemporaries().listing);
  liveTemporaries().all.erase(this);
}

void Temporary::remove() {
  releaseLockIfItPinsTheName(lock_);
  std::error_code ignored;
  if (!path_.empty()) std::filesystem::remove(path_, ignored);
  releaseLock(lock_);
}

void Temporary::renameTo(const std::filesystem::path& place) {
  const std::shared_lock naming(liveTemporaries().naming);
  releaseLockIfItPinsTheName(lock_);
  moveFile(path_, place, true);
  path_.clear();
}

bool Temporary::renameToNew(const std::filesystem::path& place) {
  const std::shared_lock naming(liveTemporaries().naming);
  releaseLockIfItPinsTheName(lock_);
  if (!moveFile(path_, place, false)) return false;
  path_.clear();
  return true;
}

void Temporary::keep() {
  const std::shared_lock naming(liveTemporaries().naming);
  path_.clear();
}

void Temporary::abandonAll() {
  liveTemporaries().naming.lock();
  for (Temporary* temporary : liveTemporaries().all) temporary->remove();
}

void Temporary::removeStale(const std::filesystem::path& place) {
  for (int index = 0; index < kTemporaryNames; ++index) removeUnlessLocked(temporaryName(place, index));
}

}  // namespace sward
