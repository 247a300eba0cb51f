#include "render/vulkan/device.h"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "core/error.h"
#include "render/gpu/gpu_device.h"

namespace sward::vulkan {
namespace {

VKAPI_ATTR VkBool32 VKAPI_CALL stopAtMessage(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                             VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                             const VkDebugUtilsMessengerCallbackDataEXT* data, void* /*user*/) {
  std::fprintf(stderr, "%s\n", data->pMessage);
  std::abort();
}

std::optional<uint32_t> findFamily(const vk::raii::PhysicalDevice& physical, vk::QueueFlags with,
                                   vk::QueueFlags without) {
  const std::vector<vk::QueueFamilyProperties> families = physical.getQueueFamilyProperties();
  for (uint32_t family = 0; family < families.size(); ++family) {
    if ((families[family].queueFlags & (with | without)) == with) return family;
  }
  return std::nullopt;
}

bool shouldDrawWithCompute(const std::string& deviceName) {
  const char* const variable = std::getenv("SWARD_VULKAN_RASTERISER");
  const std::string wanted = variable != nullptr ? variable : "";
  if (wanted == "compute" || wanted == "graphics") return wanted == "compute";
  if (!wanted.empty()) {
    throw InputError(fmt::format("SWARD_VULKAN_RASTERISER is '{}', but must be compute or graphics", wanted));
  }
  return isBuiltToCompute(deviceName);
}

}  // namespace

void refuseSize(vk::DeviceSize bytes) {
  throw RunError(fmt::format("{} MB in one piece is more than the device holds; lower the size, or use --backend cpu",
                             bytes / 1'000'000));
}

Instance::Instance() {
  const vk::ApplicationInfo application{.pApplicationName = "sward", .apiVersion = VK_API_VERSION_1_3};
  vk::InstanceCreateInfo info{.pApplicationInfo = &application};
  if (std::getenv("SWARD_VULKAN_VALIDATION") == nullptr) {
    handle = vk::raii::Instance(context, info);
    return;
  }
  const char* const layer = "VK_LAYER_KHRONOS_validation";
  const std::array extensions{VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
  const auto hazards = vk::ValidationFeatureEnableEXT::eSynchronizationValidation;
  const vk::ValidationFeaturesEXT features{.enabledValidationFeatureCount = 1, .pEnabledValidationFeatures = &hazards};
  handle = vk::raii::Instance(
      context, info.setPEnabledLayerNames(layer).setPEnabledExtensionNames(extensions).setPNext(&features));
  // The callback's C++ type differs between releases of Vulkan-Hpp; its C type does not.
  const VkDebugUtilsMessengerCreateInfoEXT listener{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                    .pNext = nullptr,
                                                    .flags = 0,
                                                    .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                                                       VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                    .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
                                                    .pfnUserCallback = stopAtMessage,
                                                    .pUserData = nullptr};
  messenger = handle.createDebugUtilsMessengerEXT(vk::DebugUtilsMessengerCreateInfoEXT() = listener);
}

Device::Device(std::shared_ptr<Instance> instance, const vk::raii::PhysicalDevice& physical)
    : instance(std::move(instance)),
      properties(physical.getProperties()),
      memoryProperties(physical.getMemoryProperties()),
      drawsWithCompute(shouldDrawWithCompute(properties.deviceName.data())) {
  if (properties.apiVersion < VK_API_VERSION_1_3) {
    throw RunError(fmt::format("its driver has Vulkan {}.{}, but 1.3 is needed",
                               VK_API_VERSION_MAJOR(properties.apiVersion),
                               VK_API_VERSION_MINOR(properties.apiVersion)));
  }
  const auto supports = [&](vk::Format format, vk::FormatFeatureFlags features) {
    return (physical.getFormatProperties(format).optimalTilingFeatures & features) == features;
  };
  if (!supports(vk::Format::eR32G32B32A32Sfloat, vk::FormatFeatureFlagBits::eColorAttachmentBlend) ||
      !supports(vk::Format::eD32Sfloat, vk::FormatFeatureFlagBits::eDepthStencilAttachment)) {
    throw RunError("it cannot blend or test depth in 32-bit floats");
  }
  if (properties.limits.standardSampleLocations == VK_FALSE) throw RunError("its sample positions are not standard");
  // Not among the initialisers: only a 1.3 driver may be asked.
  mostBufferBytes = physical.getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDeviceVulkan13Properties>()
                        .get<vk::PhysicalDeviceVulkan13Properties>()
                        .maxBufferSize;

  using Ability = vk::QueueFlagBits;
  const std::optional<uint32_t> graphics = findFamily(physical, Ability::eGraphics | Ability::eCompute, {});
  if (!graphics) throw RunError("it cannot draw");
  drawing.family = *graphics;
  copying.family = findFamily(physical, Ability::eTransfer, Ability::eGraphics | Ability::eCompute).value_or(*graphics);
  families = {drawing.family};
  if (copying.family != drawing.family) families.push_back(copying.family);

  const float priority = 1;
  std::vector<vk::DeviceQueueCreateInfo> queues;
  queues.reserve(families.size());
  for (const uint32_t family : families) {
    queues.push_back({.queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &priority});
  }
  // Vulkan 1.3 guarantees all of these.
  vk::PhysicalDeviceVulkan13Features features13{
      .shaderDemoteToHelperInvocation = VK_TRUE, .synchronization2 = VK_TRUE, .dynamicRendering = VK_TRUE};
  const vk::PhysicalDeviceVulkan12Features features12{.pNext = &features13, .timelineSemaphore = VK_TRUE};
  handle = physical.createDevice(vk::DeviceCreateInfo{.pNext = &features12}.setQueueCreateInfos(queues));
  drawing.handle = handle.getQueue(drawing.family, 0);
  copying.handle = handle.getQueue(copying.family, 0);
}

// Asking for more than maxMemoryAllocationSize is allowed, and fails cleanly or works: NVIDIA's driver grants it.
vk::raii::DeviceMemory Device::allocate(const vk::MemoryRequirements& needs, Memory kind) const {
  using Property = vk::MemoryPropertyFlagBits;
  const vk::MemoryPropertyFlags mapped = Property::eHostVisible | Property::eHostCoherent;
  const vk::MemoryPropertyFlags required = kind == Memory::device ? Property::eDeviceLocal : mapped;
  const vk::MemoryPropertyFlags preferred = kind == Memory::readBack ? mapped | Property::eHostCached : required;
  for (const vk::MemoryPropertyFlags flags : {preferred, required}) {
    for (uint32_t type = 0; type < memoryProperties.memoryTypeCount; ++type) {
      const vk::MemoryType& offered = memoryProperties.memoryTypes[type];
      if ((needs.memoryTypeBits >> type & 1) != 0 && (offered.propertyFlags & flags) == flags &&
          needs.size <= memoryProperties.memoryHeaps[offered.heapIndex].size) {
        return handle.allocateMemory({.allocationSize = needs.size, .memoryTypeIndex = type});
      }
    }
  }
  refuseSize(needs.size);
}

}  // namespace sward::vulkan
