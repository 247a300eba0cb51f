#include "job/plan/input_files.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/path.h"
#include "media/common/checksum.h"
#include "media/input.h"
#include "scene/print/lookup.h"
#include "world/frame/composer.h"

namespace sward {
namespace {

constexpr size_t kMostKeptBytes = size_t{512} << 20;

std::string hashOfFile(const std::string& key, const std::filesystem::path& path) {
  try {
    FileReader file(path);
    return hashOf(file);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", key, error.what()));
  }
}

size_t bytesOf(const Image& picture) { return picture.bytes().size(); }
size_t bytesOf(const GreyImage& picture) { return picture.values.size() * sizeof(float); }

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
std::shared_ptr<const Picture> InputFiles::decoded(ByHash<Picture>& known, const SceneInput& input, Read read) {
  const std::string& hash = hashOf(input.key, input.path);
  std::shared_ptr<const Picture> picture = known[hash].lock();
  if (picture) return picture;
  picture = std::make_shared<const Picture>(read(pathFromUtf8(input.path)));
  // Or the stamp would hold the hash of another picture than the one drawn.
  if (hashOfFile(input.key, pathFromUtf8(input.path)) != hash) {
    throw InputError(fmt::format("{}: {} changed while the job ran", input.key, input.path));
  }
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
    if (input.kind == InputFile::Kind::colorPicture) {
      pictures.color[input.path] = decoded(color_, input, readImage);
    } else if (input.kind == InputFile::Kind::greyPicture) {
      pictures.grey[input.path] = decoded(grey_, input, readGreyImage);
    }
  }
  return pictures;
}

std::vector<std::string> InputFiles::paths() const {
  std::vector<std::string> paths(noted_.begin(), noted_.end());
  paths.reserve(paths.size() + hashes_.size());
  for (const auto& entry : hashes_) paths.push_back(entry.first);
  return paths;
}

}  // namespace sward
