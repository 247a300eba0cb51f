#include "render/cpu/cpu_backend.h"

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <cstring>

#include "core/error.h"
#include "core/recycled_memory.h"
#include "render/cpu/bins.h"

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

shader::TableView viewOf(const std::shared_ptr<const Table>& table) {
  if (!table) return {&kEmptySlot, 0};
  return {table->data(), uint32_t(table->size() - 1)};
}

shader::TextureView viewOf(const TextureBinding& binding, const Frame& frame, const TargetMemory& memory) {
  if (const auto* texture = std::get_if<std::shared_ptr<const Texture>>(&binding); texture != nullptr && *texture) {
    return {(*texture)->texels.data(), uint32_t((*texture)->width), uint32_t((*texture)->texels.size() - 1), 0};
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
  const auto texture = [&](size_t slot) { return viewOf(draw.textures[slot], frame, memory); };
  BinnedDraw binned{.state = {.resources = {{},
                                            viewOf(draw.tables[0]),
                                            viewOf(draw.tables[1]),
                                            viewOf(draw.tables[2]),
                                            texture(0),
                                            texture(1),
                                            texture(2),
                                            texture(3),
                                            texture(4),
                                            texture(5),
                                            texture(6),
                                            texture(7)},
                              .constants = draw.constants.data(),
                              .canvas = canvas,
                              .vertexCount = draw.vertexCount,
                              .depth = draw.depth,
                              .blend = draw.blend},
                    .kernels = kernelsFor(draw.program)};
  if (draw.vertexCount > kMostVertices || pass.constants.size() != sizeof(shader::StageConstants)) {
    throw RunError("the CPU back end was given a draw that it cannot run");
  }
  std::memcpy(&binned.state.resources.stage, pass.constants.data(), pass.constants.size());
  binned.bins = Bins(binned.state, binned.kernels, uint32_t(draw.instanceCount));
  return binned;
}

class CpuBackend final : public Backend {
 public:
  std::string name() const override { return "cpu"; }
  std::string device() const override { return vectorTargetName(); }

  std::future<Image> submit(Frame frame) override {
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

  tbb::enumerable_thread_specific<Scratch> scratch_;
};

}  // namespace
}  // namespace sward::cpu

std::unique_ptr<sward::Backend> sward::openCpuBackend() { return std::make_unique<cpu::CpuBackend>(); }
