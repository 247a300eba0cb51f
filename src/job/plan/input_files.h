#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "core/image.h"
#include "core/path.h"
#include "scene/keys/scene.h"
#include "scene/print/lookup.h"

namespace sward {

struct Pictures;

// The pictures and fonts that a job's scenes read. Equal contents are decoded once and shared.
class InputFiles {
 public:
  // A hash of each file that the scene reads, by key. A missing one is an InputError.
  std::map<std::string, std::string> hashesOf(const Scene& scene);
  // A damaged picture is an InputError. Any thread may ask.
  Pictures picturesOf(const Scene& scene);

  // A scene's own file, which is read elsewhere.
  void note(const std::filesystem::path& file) { noted_.insert(utf8(file)); }
  // Every file noted or hashed so far.
  std::vector<std::string> paths() const;
  size_t keptBytes() const { return keptBytes_; }

 private:
  template <typename Picture>
  using ByHash = std::map<std::string, std::weak_ptr<const Picture>>;

  const std::string& hashOf(const std::string& key, const std::string& path);
  template <typename Picture, typename Read>
  std::shared_ptr<const Picture> decoded(ByHash<Picture>& known, const SceneInput& input, Read read);

  std::mutex mutex_;
  std::set<std::string> noted_;
  std::map<std::string, std::string> hashes_;
  ByHash<Image> color_;
  ByHash<GreyImage> grey_;
  // Up to a bound. Past it, a picture is decoded again when its variant's turn comes.
  std::vector<std::shared_ptr<const void>> kept_;
  size_t keptBytes_ = 0;
};

}  // namespace sward
