#include "render/gpu/gpu_device.h"

#include <algorithm>
#include <cctype>

namespace sward {
namespace {

std::string lowerCase(std::string text) {
  for (char& letter : text) letter = char(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

}  // namespace

const GpuDevice* findDevice(const std::vector<GpuDevice>& devices, const std::string& wanted) {
  for (size_t index = 0; index < devices.size(); ++index) {
    if (wanted == std::to_string(index) || lowerCase(wanted) == lowerCase(devices[index].name)) return &devices[index];
  }
  // A lone digit is a number that no device has, though most names hold it somewhere.
  if (wanted.size() == 1 && std::isdigit(static_cast<unsigned char>(wanted[0])) != 0) return nullptr;
  const auto match = std::find_if(devices.begin(), devices.end(), [&](const GpuDevice& device) {
    return lowerCase(device.name).find(lowerCase(wanted)) != std::string::npos;
  });
  return match == devices.end() ? nullptr : &*match;
}

}  // namespace sward
