#include "render/vulkan/compute_raster.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.h"
#include "render/vulkan/spirv.h"
#include "shaders/constants/types.h"

namespace sward::vulkan {
namespace {

using shader::uint;
#include "shaders/vulkan/compute_constants.inc"

// The bindings of compute_buffers.glsl.
enum ScratchPart : uint32_t { kSampleDepths, kSampleColors, kQueues, kJobs, kResolved, kScratchParts };
static_assert(kScratchParts == kStorageBuffersAPass);
using Scratch = std::array<vk::DescriptorBufferInfo, kScratchParts>;

constexpr size_t kJobBytes = 8;

size_t pixelsOf(const Target& target) { return size_t(target.width) * target.height; }
size_t trianglesOf(const Draw& draw) { return size_t(std::max(draw.vertexCount - 2, 0)) * draw.instanceCount; }

// Enough for thousands of triangles that fill the target, within the 128 MiB that every device can bind.
size_t jobRoomFor(const Target& target) { return std::clamp<size_t>(8 * pixelsOf(target), 1 << 12, 1 << 24); }

// The draws before the first that writes depth. Each gets one depth, just in front of the one before it, so its own
// triangles had better not overlap: flat ground and the sky.
size_t countBackdrops(const Pass& pass) {
  const auto writes = [](const Draw& draw) { return draw.depth == Depth::testAndWrite; };
  return size_t(std::find_if(pass.draws.begin(), pass.draws.end(), writes) - pass.draws.begin());
}

uint32_t packedColor(const std::array<float, 4>& color) {
  uint32_t packed = 0;
  for (size_t channel = 0; channel < color.size(); ++channel) {
    packed |= uint32_t(std::lrint(std::clamp(color[channel], 0.0f, 1.0f) * 255)) << 8 * channel;
  }
  return packed;
}

// The parts lie one after another, in a buffer that is yet to be named.
Scratch layOutScratch(const Pass& pass, const Target& target) {
  const size_t sampleBytes = pixelsOf(target) * pass.samples * sizeof(uint32_t);
  const bool hasColor = target.format != Format::depth;
  const std::array<size_t, kScratchParts> sizes{sampleBytes, hasColor ? sampleBytes : 4, kMostQueues * sizeof(JobQueue),
                                                jobRoomFor(target) * kJobBytes,
                                                hasColor ? sampleBytes / pass.samples : 4};
  Scratch parts;
  size_t offset = 0;
  for (size_t part = 0; part < kScratchParts; ++part) {
    parts[part] = vk::DescriptorBufferInfo{.offset = offset, .range = sizes[part]};
    offset = roundUp(offset + sizes[part], kAlignmentBytes);
  }
  return parts;
}

size_t bytesOf(const Scratch& parts) { return parts.back().offset + parts.back().range; }

void waitForEarlierSteps(const vk::raii::CommandBuffer& commands) {
  using Stage = vk::PipelineStageFlagBits2;
  const auto stages = Stage::eComputeShader | Stage::eDrawIndirect | Stage::eTransfer;
  const vk::MemoryBarrier2 barrier{
      .srcStageMask = stages,
      .srcAccessMask = vk::AccessFlagBits2::eMemoryWrite,
      .dstStageMask = stages,
      .dstAccessMask = vk::AccessFlagBits2::eMemoryRead | vk::AccessFlagBits2::eMemoryWrite};
  commands.pipelineBarrier2(vk::DependencyInfo().setMemoryBarriers(barrier));
}

void bindKernel(const vk::raii::CommandBuffer& commands, vk::PipelineLayout layout, vk::Pipeline pipeline,
                const RasterConstants& constants) {
  commands.bindPipeline(vk::PipelineBindPoint::eCompute, pipeline);
  commands.pushConstants<RasterConstants>(layout, vk::ShaderStageFlagBits::eCompute, 0, constants);
}

// The shaders loop, so `lanes` is only a wish.
void dispatch(const vk::raii::CommandBuffer& commands, vk::PipelineLayout layout, vk::Pipeline pipeline,
              RasterConstants constants, size_t lanes) {
  const auto groups = uint32_t(std::min<size_t>((lanes + kGroupLanes - 1) / kGroupLanes, kMostGroups));
  constants.lanes = groups * kGroupLanes;
  bindKernel(commands, layout, pipeline, constants);
  commands.dispatch(groups, 1, 1);
}

}  // namespace

ComputeRaster::ComputeRaster(const Device& device, vk::DescriptorSetLayout inputLayout) : device_(device) {
  if (device.properties.limits.maxPerStageDescriptorStorageBuffers < kScratchParts) {
    throw RunError("it binds too few storage buffers for the compute rasteriser");
  }
  constexpr auto kStage = vk::ShaderStageFlagBits::eCompute;
  std::array<vk::DescriptorSetLayoutBinding, kScratchParts> bindings;
  for (uint32_t part = 0; part < kScratchParts; ++part) {
    bindings[part] = vk::DescriptorSetLayoutBinding{part, vk::DescriptorType::eStorageBuffer, 1, kStage};
  }
  setLayout_ = device.handle.createDescriptorSetLayout(vk::DescriptorSetLayoutCreateInfo().setBindings(bindings));
  const std::array sets{inputLayout, *setLayout_};
  const vk::PushConstantRange constants{.stageFlags = kStage, .size = sizeof(RasterConstants)};
  layout_ = device.handle.createPipelineLayout(
      vk::PipelineLayoutCreateInfo().setSetLayouts(sets).setPushConstantRanges(constants));
  clear_ = makePipeline(clearSpirv());
  resolve_ = makePipeline(resolveSpirv());
}

bool ComputeRaster::canDraw(const Pass& pass, const Target& target) const {
  if (target.format == Format::rgba32f || !pass.clear || pass.draws.size() > kMostQueues / 2) return false;
  const Scratch parts = layOutScratch(pass, target);
  if (parts[kSampleDepths].range > device_.properties.limits.maxStorageBufferRange ||
      bytesOf(parts) > device_.mostBufferBytes)
    return false;
  const size_t backdrops = countBackdrops(pass);
  for (size_t index = 0; index < pass.draws.size(); ++index) {
    const Draw& draw = pass.draws[index];
    // No draw would see the depth that the last one writes.
    const bool mayWriteDepth =
        draw.depth == Depth::testAndWrite ||
        (draw.depth == Depth::test && index + 1 == pass.draws.size() && target.format != Format::depth);
    if (draw.blend != Blend::replace || (index >= backdrops && !mayWriteDepth) || trianglesOf(draw) > INT32_MAX)
      return false;
  }
  return true;
}

void ComputeRaster::record(const vk::raii::CommandBuffer& commands, const Descriptors& descriptors, const Work& work) {
  const Pass& pass = work.pass;
  Scratch parts = layOutScratch(pass, work.target);
  const size_t bytes = bytesOf(parts);
  const std::shared_ptr<Buffer> scratch = scratch_.take(bytes, [&] { return Buffer(device_, bytes, Memory::device); });
  for (vk::DescriptorBufferInfo& part : parts) part.buffer = *scratch->handle;
  if (work.picture != nullptr) parts[kResolved] = vk::DescriptorBufferInfo{*work.picture->handle, 0, VK_WHOLE_SIZE};
  const vk::DescriptorSet set = descriptors.allocate(device_, *setLayout_);
  device_.handle.updateDescriptorSets(
      vk::WriteDescriptorSet{.dstSet = set, .descriptorType = vk::DescriptorType::eStorageBuffer}.setBufferInfo(parts),
      nullptr);
  commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout_, 1, set, nullptr);

  const bool hasColor = work.target.format != Format::depth;
  const size_t pixels = pixelsOf(work.target);
  RasterConstants whole{};
  whole.width = work.target.width;
  whole.height = work.target.height;
  whole.samples = pass.samples;
  whole.clearColor = packedColor(pass.clear.value_or(std::array<float, 4>{}));
  whole.shades = hasColor;
  waitForEarlierSteps(commands);
  dispatch(commands, *layout_, *clear_, whole, pixels / 4 + 1);

  // Within a step the draws run side by side, so each has its own share of the room for jobs.
  const size_t backdrops = countBackdrops(pass);
  const auto step = [&](bool shades, bool takesJobs) {
    waitForEarlierSteps(commands);
    for (size_t index = hasColor ? 0 : backdrops; index < pass.draws.size(); ++index) {
      const Draw& draw = pass.draws[index];
      if (trianglesOf(draw) == 0) continue;
      RasterConstants constants = whole;
      constants.trianglesAnInstance = draw.vertexCount - 2;
      constants.triangleCount = uint(trianglesOf(draw));
      constants.fixedDepth = index < backdrops ? uint(index + 1) : 0;
      constants.shades = shades;
      constants.takesJobs = takesJobs;
      constants.queue = uint(2 * index) + constants.shades;
      constants.mostJobs = uint(jobRoomFor(work.target) / pass.draws.size());
      constants.firstJob = uint(index) * constants.mostJobs;
      commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *layout_, 0, work.inputs[index], nullptr);
      if (takesJobs) {
        bindKernel(commands, *layout_, pipelineFor(pass, draw), constants);
        commands.dispatchIndirect(*scratch->handle, parts[kQueues].offset + constants.queue * sizeof(JobQueue));
      } else {
        dispatch(commands, *layout_, pipelineFor(pass, draw), constants, trianglesOf(draw));
      }
    }
  };
  step(false, false);
  step(false, true);
  if (hasColor) {
    step(true, false);
    step(true, true);
    waitForEarlierSteps(commands);
    dispatch(commands, *layout_, *resolve_, whole, pixels);
  }
  if (work.surface == nullptr) return;
  waitForEarlierSteps(commands);
  work.surface->layout = vk::ImageLayout::eUndefined;
  work.surface->changeLayout(commands, vk::ImageLayout::eTransferDstOptimal);
  commands.copyBufferToImage(
      *scratch->handle, *work.surface->handle, work.surface->layout,
      work.surface->wholeCopy().setBufferOffset(parts[hasColor ? kResolved : kSampleDepths].offset));
}

vk::raii::Pipeline ComputeRaster::makePipeline(std::span<const uint32_t> spirv, uint32_t featuresOff,
                                               uint32_t samples) const {
  const vk::raii::ShaderModule shader = device_.shader(spirv);
  const std::array values{featuresOff, samples};
  const std::array<vk::SpecializationMapEntry, 2> entries{
      {{0, 0, sizeof featuresOff}, {1, sizeof featuresOff, sizeof samples}}};
  const auto specialisation =
      vk::SpecializationInfo{.dataSize = sizeof values, .pData = values.data()}.setMapEntries(entries);
  return device_.handle.createComputePipeline(nullptr, {.stage = {.stage = vk::ShaderStageFlagBits::eCompute,
                                                                  .module = *shader,
                                                                  .pName = "main",
                                                                  .pSpecializationInfo = &specialisation},
                                                        .layout = *layout_});
}

vk::Pipeline ComputeRaster::pipelineFor(const Pass& pass, const Draw& draw) {
  const Spirv& spirv = spirvOf(draw.program);
  const uint32_t featuresOff = spirv.featuresOffIn(pass.constants, draw.constants);
  const std::tuple key(draw.program, featuresOff, pass.samples);
  auto found = draws_.find(key);
  if (found == draws_.end()) {
    found = draws_.emplace(key, makePipeline(spirv.compute, featuresOff, pass.samples)).first;
  }
  return *found->second;
}

}  // namespace sward::vulkan
