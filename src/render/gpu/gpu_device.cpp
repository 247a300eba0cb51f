#include "render/gpu/gpu_device.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/text.h"

namespace sward {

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

bool isBuiltToCompute(const std::string& deviceName) {
  constexpr std::array kChips{"A30",   "A100", "A800", "H20",  "H100",  "H200", "H800",
                              "GH200", "B100", "B200", "B300", "GB200", "GB300"};
  // The chip's name ends at a space or a dash, as in "NVIDIA A100-SXM4-80GB".
  const std::string maker = "NVIDIA ";
  if (!deviceName.starts_with(maker)) return false;
  const std::string chip = deviceName.substr(maker.size(), deviceName.find_first_of(" -", maker.size()) - maker.size());
  return std::find(kChips.begin(), kChips.end(), chip) != kChips.end();
}

}  // namespace sward
