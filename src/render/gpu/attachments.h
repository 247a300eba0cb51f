#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "render/frame.h"

namespace sward {

// A depth just above 0 may round to the cleared value on a GPU, and must still pass. Without a write, a tie can.
constexpr bool passesTies(Depth depth) { return depth == Depth::test; }

struct SurfaceShape {
  int width = 0;
  int height = 0;
  Format format = Format::rgba8;
  int samples = 1;

  bool operator==(const SurfaceShape&) const = default;
};

// What one pass draws into. Any may be null.
template <typename Surface>
struct Attachments {
  std::shared_ptr<Surface> color{};
  std::shared_ptr<Surface> depth{};
  std::shared_ptr<Surface> resolved{};  // takes the average of a multisampled `color`
};

// The surfaces of one frame, which `borrow` takes from a pool. A device runs commands in order, so the next frame
// may use them as soon as this one is recorded.
template <typename Surface>
class FrameSurfaces {
 public:
  using Borrow = std::function<std::shared_ptr<Surface>(const SurfaceShape&)>;

  FrameSurfaces(const Frame& frame, Borrow borrow)
      : frame_(frame), borrow_(std::move(borrow)), targets_(frame.targets.size()) {}

  const std::shared_ptr<Surface>& target(TargetId id) {
    std::shared_ptr<Surface>& surface = targets_.at(size_t(id));
    const Target& wanted = frame_.target(id);
    if (!surface) surface = borrow_(SurfaceShape{wanted.width, wanted.height, wanted.format});
    return surface;
  }

  Attachments<Surface> attachments(const Pass& pass) {
    const Target& wanted = frame_.target(pass.target);
    if (wanted.format == Format::depth) return {.depth = target(pass.target)};
    const auto forThisPass = [&](Format format) {
      return borrow_(SurfaceShape{wanted.width, wanted.height, format, pass.samples});
    };
    const bool testsDepth =
        std::any_of(pass.draws.begin(), pass.draws.end(), [](const Draw& draw) { return draw.depth != Depth::off; });
    return {.color = pass.samples > 1 ? forThisPass(wanted.format) : target(pass.target),
            .depth = testsDepth ? forThisPass(Format::depth) : nullptr,
            .resolved = pass.samples > 1 ? target(pass.target) : nullptr};
  }

 private:
  const Frame& frame_;
  Borrow borrow_;
  std::vector<std::shared_ptr<Surface>> targets_;
};

}  // namespace sward
