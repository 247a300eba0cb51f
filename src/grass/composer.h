#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "core/image.h"
#include "render/frame.h"
#include "scene/scene.h"

namespace sward {

// The files that a scene reads, by InputFile::path. The job loads them; equal contents should be the same pointer.
struct Pictures {
  std::map<std::string, std::shared_ptr<const Image>> color{};  // straight alpha
  std::map<std::string, std::shared_ptr<const GreyImage>> grey{};
};

class ResourceCache;

// Turns scenes into Frames. Any thread may call it, and one serves a whole job, so that variants share their
// tables and textures.
class Composer {
 public:
  Composer();
  ~Composer();

  // Everything but captions: [animate], the camera, supersampling, motion blur and the view.
  Frame frame(const Scene& scene, const Pictures& pictures, int64_t frameNumber) const;

  // The same moment as a picture of counts, which overdrawAt() reads.
  Frame overdrawFrame(const Scene& scene, const Pictures& pictures, int64_t frameNumber) const;

 private:
  std::unique_ptr<ResourceCache> cache_;
};

}  // namespace sward
