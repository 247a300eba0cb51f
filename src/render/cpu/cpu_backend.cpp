#include "render/cpu/cpu_backend.h"

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <cstring>

#include "core/recycled_memory.h"
#include "render/cpu/bins.h"
#include "render/cpu/instruction_sets.h"

namespace sward::cpu {
namespace {

using TargetMemory = std::vector<std::shared_ptr<uint8_t>>;

constexpr uint32_t kEmptySlot = 0;

ProgramKernels kernelsFor(Program program) {
#define SWARD_NAME_KERNELS(name) name##Kernels,
  static constexpr std::array kTable{SWARD_FOR_EACH_PROGRAM(SWARD_NAME_KERNELS)};
#undef SWARD_NAME_KERNELS
  return kTable[size_t(program)]();
}

shader::BufferView bufferViewOf(const std::shared_ptr<const WordBuffer>& words) {
  if (!words) return {&kEmptySlot, 0};
  return {words->data(), uint32_t(words->size() - 1)};
}

shader::TextureView textureViewOf(const TextureBinding& binding, const Frame& frame, const TargetMemory& memory) {
  if (const auto* texture = std::get_if<std::shared_ptr<const Texture>>(&binding); texture != nullptr && *texture) {
    return viewOf(**texture);
  }
  if (const auto* id = std::get_if<TargetId>(&binding)) {
    const Target& target = frame.target(*id);
    return {reinterpret_cast<const uint32_t*>(memory[size_t(*id)].get()), uint32_t(target.width),
            uint32_t(target.width * target.height - 1), target.format == Format::rgba32f};
  }
  return {&kEmptySlot, 0, 0, 0};
}

struct BinnedDraw {
  DrawState state{};
  ProgramKernels kernels{};
  Bins bins{};
};

BinnedDraw binDraw(const Draw& draw, const Pass& pass, const Canvas& canvas, const Frame& frame,
                   const TargetMemory& memory) {
  BinnedDraw binned{.state = {.constants = draw.constants.data(),
                              .canvas = canvas,
                              .vertexCount = draw.vertexCount,
                              .depth = draw.depth,
                              .blend = draw.blend},
                    .kernels = kernelsFor(draw.program)};
  shader::Resources& resources = binned.state.resources;
#define SWARD_BIND_BUFFER(name) resources.name = bufferViewOf(draw.buffers[slot::name]);
#define SWARD_BIND_TEXTURE(name) resources.name = textureViewOf(draw.textures[slot::name], frame, memory);
  SWARD_FOR_EACH_BUFFER(SWARD_BIND_BUFFER)
  SWARD_FOR_EACH_TEXTURE(SWARD_BIND_TEXTURE)
  std::memcpy(&resources.perPass, pass.constants.data(), pass.constants.size());
  binned.bins = Bins(binned.state, binned.kernels, uint32_t(draw.instanceCount));
  return binned;
}

class CpuBackend final : public Backend {
 public:
  std::string name() const override { return "cpu"; }
  std::string device() const override { return instructionSet_; }

  std::future<Image> start(Frame frame) override {
    return std::async(std::launch::deferred, [this, kept = std::move(frame)] { return run(kept); });
  }

 private:
  struct Scratch {
    std::unique_ptr<Tile> tile = std::make_unique_for_overwrite<Tile>();
    std::vector<uint32_t> instances{};
  };

  Image run(const Frame& frame) {
    TargetMemory memory;
    for (const Target& target : frame.targets) {
      memory.push_back(
          recycledMemory(size_t(target.width) * target.height * (target.format == Format::rgba32f ? 16 : 4)));
    }
    for (const Pass& pass : frame.passes) runPass(pass, frame, memory);
    const TargetId last = frame.passes.back().target;
    return {frame.target(last).width, frame.target(last).height, memory[size_t(last)]};
  }

  void runPass(const Pass& pass, const Frame& frame, const TargetMemory& memory) {
    const Target& target = frame.target(pass.target);
    const Canvas canvas{.words = reinterpret_cast<uint32_t*>(memory[size_t(pass.target)].get()),
                        .width = target.width,
                        .height = target.height,
                        .format = target.format,
                        .samples = pass.samples};
    std::vector<BinnedDraw> draws(pass.draws.size());
    tbb::parallel_for(size_t{0}, draws.size(),
                      [&](size_t index) { draws[index] = binDraw(pass.draws[index], pass, canvas, frame, memory); });

    const TileKernels kernels = tileKernels();
    const bool usesDepth = target.format == Format::depth ||
                           std::ranges::any_of(pass.draws, [](const Draw& draw) { return draw.depth != Depth::off; });
    const TileGrid grid(canvas);
    tbb::parallel_for(0, grid.count(), [&](int index) {
      auto& [tile, instances] = scratch_.local();
      tile->left = index % grid.columns * kTileWidth;
      tile->top = index / grid.columns * kTileHeight;
      tile->width = std::min(kTileWidth, canvas.width - tile->left);
      tile->height = std::min(kTileHeight, canvas.height - tile->top);
      kernels.start(canvas, pass.clear ? pass.clear->data() : nullptr, usesDepth, *tile);
      for (const BinnedDraw& draw : draws) {
        draw.bins.collect(index, instances);
        const size_t count = instances.size();
        if (count == 0) continue;
        instances.insert(instances.end(), kMostLanes, uint32_t{instances.back()});
        draw.kernels.draw(draw.state, instances.data(), count, *tile);
      }
      kernels.finish(*tile, canvas);
    });
  }

  std::string instructionSet_ = instructionSetInUse();
  tbb::enumerable_thread_specific<Scratch> scratch_;
};

}  // namespace
}  // namespace sward::cpu

std::unique_ptr<sward::Backend> sward::openCpuBackend() { return std::make_unique<cpu::CpuBackend>(); }
