#pragma once

#include <cstdint>
#include <memory>

#include "render/frame.h"
#include "scene/keys/scene.h"
#include "world/pictures.h"

namespace sward {

class ResourceCache;

// Turns scenes into Frames. Any thread may call it, and one serves a whole job, so that variants share their
// buffers and textures.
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
