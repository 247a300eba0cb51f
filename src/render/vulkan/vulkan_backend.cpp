#include "render/vulkan/vulkan_backend.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <utility>

#include "core/error.h"
#include "render/backend.h"
#include "render/vulkan/passes.h"

namespace sward::vulkan {
namespace {

template <typename Work>
auto withRunErrors(const Work& work) {
  try {
    return work();
  } catch (const vk::Error& error) {
    throw RunError(fmt::format("Vulkan failed: {}", error.what()));
  }
}

vk::raii::Semaphore makeCounter(const Device& device) {
  const vk::SemaphoreTypeCreateInfo timeline{.semaphoreType = vk::SemaphoreType::eTimeline};
  return device.handle.createSemaphore({.pNext = &timeline});
}

// One command buffer, recorded anew for each frame.
class Commands {
 public:
  Commands(const Device& device, const Queue& queue)
      : pool_(device.handle, {.flags = vk::CommandPoolCreateFlagBits::eTransient, .queueFamilyIndex = queue.family}),
        buffers_(device.handle, {.commandPool = *pool_, .commandBufferCount = 1}) {}

  const vk::raii::CommandBuffer& begin() {
    pool_.reset();
    buffers_.front().begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    return buffers_.front();
  }

  vk::CommandBufferSubmitInfo end() {
    buffers_.front().end();
    return {.commandBuffer = *buffers_.front()};
  }

 private:
  vk::raii::CommandPool pool_;
  vk::raii::CommandBuffers buffers_;
};

// What one frame needs while the device works on it.
struct Slot {
  explicit Slot(const Device& device)
      : uploading(device, device.drawing), drawing(device, device.drawing), copying(device, device.copying) {}

  void release() {
    uploads.reset();
    picture.reset();
    readBack.reset();
  }

  Commands uploading;
  Commands drawing;
  Commands copying;
  Descriptors descriptors;
  std::optional<Uploads> uploads;
  std::shared_ptr<Buffer> picture;  // frees the target for the next frame while this one crosses the bus
  std::shared_ptr<Buffer> readBack;
  uint64_t frameNumber = 0;
};

class VulkanBackend final : public Backend {
 public:
  VulkanBackend(std::shared_ptr<Instance> instance, const vk::raii::PhysicalDevice& physical)
      : device_(std::move(instance), physical) {
    while (slots_.size() < kFramesOnDevice) slots_.emplace_back(device_);
  }

  // A lost device has nothing to wait for, so the result does not matter.
  ~VulkanBackend() override { device_.handle.getDispatcher()->vkDeviceWaitIdle(VkDevice(*device_.handle)); }

  std::string name() const override { return "vulkan"; }
  std::string device() const override { return device_.properties.deviceName.data(); }

  std::future<Image> start(Frame frame) override {
    const std::lock_guard lock(mutex_);
    const Slot& slot = *withRunErrors([&] { return &record(frame); });
    const Target picture = frame.target(frame.passes.back().target);
    return std::async(std::launch::deferred,
                      [this, picture, number = slot.frameNumber, pixels = slot.readBack]() mutable {
                        withRunErrors([&] { waitUntilCopied(number); });
                        const std::shared_ptr<Buffer> owner = std::move(pixels);
                        return Image(picture.width, picture.height, {owner, owner->mapped});
                      });
  }

 private:
  void waitUntilCopied(uint64_t frameNumber) const {
    const vk::SemaphoreWaitInfo wait{.semaphoreCount = 1, .pSemaphores = &*copied_, .pValues = &frameNumber};
    while (device_.handle.waitSemaphores(wait, UINT64_MAX) == vk::Result::eTimeout) {
    }
  }

  Slot& freeSlot() {
    Slot& next = slots_[submitted_ % kFramesOnDevice];
    waitUntilCopied(next.frameNumber);
    const uint64_t done = copied_.getCounterValue();
    for (Slot& slot : slots_) {
      if (slot.frameNumber <= done) slot.release();
    }
    uploaded_.buffers.dropUnused();
    uploaded_.textures.dropUnused();
    return next;
  }

  Slot& record(const Frame& frame) {
    Slot& slot = freeSlot();
    resources_.nextFrame();
    if (computeRaster_) computeRaster_->nextFrame();
    try {
      record(frame, slot);
      send(slot);
    } catch (...) {
      // Some of the copies were never filled, and the pools have counted a frame that the device never got.
      uploaded_ = {};
      resources_.forgetLayouts();
      device_.handle.waitIdle();
      throw;
    }
    return slot;
  }

  void record(const Frame& frame, Slot& slot) {
    slot.descriptors.reset(device_, frame);
    Uploads& uploads = slot.uploads.emplace(device_, resources_, uploaded_, slot.uploading.begin());
    const vk::raii::CommandBuffer& drawing = slot.drawing.begin();
    FrameSurfaces<Surface> surfaces(frame, [this](const SurfaceShape& shape) { return resources_.surface(shape); });
    const Target& picture = frame.target(frame.passes.back().target);
    const size_t bytes = size_t(picture.width) * picture.height * Image::kChannels;
    slot.picture = resources_.buffer(bytes, Memory::device);
    slot.readBack = resources_.buffer(bytes, Memory::readBack);
    const PassRecorder recorder{device_,  pipelines_, computeRaster_.get(), uploads, slot.descriptors,
                                surfaces, drawing};
    for (const Pass& pass : frame.passes) {
      recorder.record(pass, frame.target(pass.target), &pass == &frame.passes.back() ? slot.picture.get() : nullptr);
    }
    uploads.finish();

    const vk::raii::CommandBuffer& copying = slot.copying.begin();
    copying.copyBuffer(*slot.picture->handle, *slot.readBack->handle, vk::BufferCopy{.size = bytes});
    const vk::MemoryBarrier2 toHost{.srcStageMask = vk::PipelineStageFlagBits2::eTransfer,
                                    .srcAccessMask = vk::AccessFlagBits2::eTransferWrite,
                                    .dstStageMask = vk::PipelineStageFlagBits2::eHost,
                                    .dstAccessMask = vk::AccessFlagBits2::eHostRead};
    copying.pipelineBarrier2(vk::DependencyInfo().setMemoryBarriers(toHost));
  }

  void send(Slot& slot) {
    const auto reach = [number = submitted_ + 1](const vk::raii::Semaphore& counter) {
      return vk::SemaphoreSubmitInfo{
          .semaphore = *counter, .value = number, .stageMask = vk::PipelineStageFlagBits2::eAllCommands};
    };
    const vk::SemaphoreSubmitInfo drawn = reach(drawn_);
    const vk::SemaphoreSubmitInfo copied = reach(copied_);
    const std::array drawing{slot.uploading.end(), slot.drawing.end()};
    const vk::CommandBufferSubmitInfo copying = slot.copying.end();
    device_.drawing.handle.submit2(vk::SubmitInfo2().setCommandBufferInfos(drawing).setSignalSemaphoreInfos(drawn));
    ++submitted_;
    device_.copying.handle.submit2(
        vk::SubmitInfo2().setWaitSemaphoreInfos(drawn).setCommandBufferInfos(copying).setSignalSemaphoreInfos(copied));
    slot.frameNumber = submitted_;
  }

  Device device_;
  Resources resources_{device_};
  Pipelines pipelines_{device_};
  const std::unique_ptr<ComputeRaster> computeRaster_ =
      device_.drawsWithCompute ? std::make_unique<ComputeRaster>(device_, pipelines_.setLayout()) : nullptr;
  Uploaded uploaded_;
  // Each counts the frames that are through its step.
  vk::raii::Semaphore drawn_ = makeCounter(device_);
  vk::raii::Semaphore copied_ = makeCounter(device_);
  std::deque<Slot> slots_;
  uint64_t submitted_ = 0;
  std::mutex mutex_;
};

int rankOf(const vk::raii::PhysicalDevice& physical) {
  using Type = vk::PhysicalDeviceType;
  constexpr std::array kBestFirst{Type::eDiscreteGpu, Type::eIntegratedGpu, Type::eVirtualGpu, Type::eOther};
  return int(std::find(kBestFirst.begin(), kBestFirst.end(), physical.getProperties().deviceType) - kBestFirst.begin());
}

std::vector<GpuDevice> findDevices() {
  const auto instance = std::make_shared<Instance>();
  std::vector<vk::raii::PhysicalDevice> found = instance->handle.enumeratePhysicalDevices();
  std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return rankOf(a) < rankOf(b); });
  std::vector<GpuDevice> devices;
  for (vk::raii::PhysicalDevice& each : found) {
    const vk::PhysicalDeviceProperties properties = each.getProperties();
    const auto open = [instance, physical = std::make_shared<vk::raii::PhysicalDevice>(std::move(each))] {
      return withRunErrors([&] { return std::make_unique<VulkanBackend>(instance, *physical); });
    };
    devices.push_back({.name = properties.deviceName.data(),
                       .software = properties.deviceType == vk::PhysicalDeviceType::eCpu,
                       .open = open});
  }
  return devices;
}

}  // namespace
}  // namespace sward::vulkan

namespace sward {

std::vector<GpuDevice> vulkanDevices() {
  std::vector<GpuDevice> devices;
  try {
    devices = vulkan::findDevices();
  } catch (const vk::LayerNotPresentError&) {
    throw RunError("SWARD_VULKAN_VALIDATION is set, but the validation layers are not installed");
  } catch (const vk::Error& error) {
    throw RunError(fmt::format("no Vulkan driver works ({})", error.what()));
  } catch (const std::runtime_error&) {
    throw RunError("the Vulkan loader, libvulkan.so.1, is not installed");
  }
  if (devices.empty()) throw RunError("no Vulkan driver found a device");
  return devices;
}

bool vulkanHardwareIsPossible() {
#ifdef __linux__
  // The kernel's own drivers, NVIDIA's, NVIDIA's on Tegra, and the Windows Subsystem for Linux.
  constexpr std::array kDeviceFiles{"/dev/dri", "/dev/nvidiactl", "/dev/nvmap", "/dev/dxg"};
  std::error_code absent;
  return std::any_of(kDeviceFiles.begin(), kDeviceFiles.end(),
                     [&](const char* path) { return std::filesystem::exists(path, absent); });
#else
  return true;
#endif
}

}  // namespace sward
