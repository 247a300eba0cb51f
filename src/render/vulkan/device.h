#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>
#include <vulkan/vulkan_raii.hpp>

namespace sward::vulkan {

// Opens the loader. With SWARD_VULKAN_VALIDATION set, a message from the validation layers ends the program.
struct Instance {
  Instance();

  vk::raii::Context context;
  vk::raii::Instance handle{nullptr};
  vk::raii::DebugUtilsMessengerEXT messenger{nullptr};
};

struct Queue {
  uint32_t family = 0;
  vk::raii::Queue handle{nullptr};
};

enum class Memory {
  device,
  upload,    // mapped, for the host to write
  readBack,  // mapped and, where it can be, cached: uncached memory is many times slower to read
};

// Vulkan leaves it undefined what a request past a limit does, so none may reach the driver.
[[noreturn]] void refuseSize(vk::DeviceSize bytes);

struct Device {
  Device(std::shared_ptr<Instance> instance, const vk::raii::PhysicalDevice& physical);

  vk::raii::DeviceMemory allocate(const vk::MemoryRequirements& needs, Memory kind) const;
  vk::raii::ShaderModule shader(std::span<const uint32_t> spirv) const {
    return handle.createShaderModule({.codeSize = spirv.size_bytes(), .pCode = spirv.data()});
  }

  std::shared_ptr<Instance> instance;
  vk::PhysicalDeviceProperties properties;
  vk::PhysicalDeviceMemoryProperties memoryProperties;
  vk::DeviceSize mostBufferBytes = 0;
  bool drawsWithCompute = false;
  vk::raii::Device handle{nullptr};
  Queue drawing;
  Queue copying;                   // a copy engine's, which works while the next frame is drawn, or else `drawing`
  std::vector<uint32_t> families;  // of the two, once each
};

}  // namespace sward::vulkan
