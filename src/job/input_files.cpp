#include "job/input_files.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <fstream>

#include "core/error.h"
#include "core/path.h"
#include "grass/composer.h"
#include "media/input.h"
#include "scene/lookup.h"

namespace sward {
namespace {

constexpr size_t kMostKeptBytes = size_t{512} << 20;

std::string hashOfFile(const std::string& key, const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) {
    throw InputError(
        fmt::format("{}: cannot read {}: {}", key, utf8(path), error ? error.message() : "it is not a regular file"));
  }
  std::ifstream file(path, std::ios::binary);
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  std::vector<char> block(size_t{1} << 16);
  while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
    XXH3_128bits_update(&state, block.data(), file.gcount());
  }
  if (!file.eof()) throw InputError(fmt::format("{}: cannot read {}", key, utf8(path)));
  const XXH128_hash_t hash = XXH3_128bits_digest(&state);
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

size_t bytesOf(const Image& picture) { return picture.bytes().size(); }
size_t bytesOf(const GreyImage& picture) { return picture.values.size() * sizeof(uint16_t); }

}  // namespace

const std::string& InputFiles::hashOf(const std::string& key, const std::string& path) {
  auto known = hashes_.find(path);
  if (known == hashes_.end()) known = hashes_.emplace(path, hashOfFile(key, pathFromUtf8(path))).first;
  return known->second;
}

std::map<std::string, std::string> InputFiles::hashesOf(const Scene& scene) {
  const std::lock_guard lock(mutex_);
  std::map<std::string, std::string> hashes;
  for (const SceneInput& input : inputFiles(scene)) hashes[input.key] = hashOf(input.key, input.path);
  return hashes;
}

template <typename Picture, typename Read>
std::shared_ptr<const Picture> InputFiles::decoded(ByHash<Picture>& known, const std::string& hash, Read read) {
  std::shared_ptr<const Picture> picture = known[hash].lock();
  if (picture) return picture;
  picture = std::make_shared<const Picture>(read());
  known[hash] = picture;
  if (keptBytes_ < kMostKeptBytes) {
    kept_.push_back(picture);
    keptBytes_ += bytesOf(*picture);
  }
  return picture;
}

Pictures InputFiles::picturesOf(const Scene& scene) {
  Pictures pictures;
  for (const SceneInput& input : inputFiles(scene)) {
    const std::lock_guard lock(mutex_);
    const std::string& hash = hashOf(input.key, input.path);
    if (input.kind == InputFile::Kind::colorPicture) {
      pictures.color[input.path] = decoded(color_, hash, [&] { return readImage(pathFromUtf8(input.path)); });
    } else if (input.kind == InputFile::Kind::greyPicture) {
      pictures.grey[input.path] = decoded(grey_, hash, [&] { return readGreyImage(pathFromUtf8(input.path)); });
    }
  }
  return pictures;
}

std::vector<std::string> InputFiles::paths() const {
  std::vector<std::string> paths;
  paths.reserve(hashes_.size());
  for (const auto& entry : hashes_) paths.push_back(entry.first);
  return paths;
}

}  // namespace sward
