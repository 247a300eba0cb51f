#include "render/cpu/instruction_sets.h"

#include <hwy/targets.h>

#include "core/text.h"

namespace sward {
namespace {

std::string nameOfTarget(int64_t target) { return target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target); }

std::string plainSpelling(const std::string& name) {
  std::string plain = lowerCase(name);
  std::erase(plain, '-');
  return plain;
}

}  // namespace

std::vector<std::string> instructionSets() {
  std::vector<std::string> names;
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) names.push_back(nameOfTarget(target));
  return names;
}

bool useInstructionSet(const std::string& name) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    if (plainSpelling(name) != plainSpelling(nameOfTarget(target))) continue;
    // Highway gives the wider targets the lower bits.
    hwy::DisableTargets(target - 1);
    return true;
  }
  return false;
}

}  // namespace sward
