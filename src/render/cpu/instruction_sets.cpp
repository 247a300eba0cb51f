#include "render/cpu/instruction_sets.h"

#include <hwy/targets.h>

#include "core/error.h"
#include "core/text.h"

namespace sward {
namespace {

std::string nameOfTarget(int64_t target) { return target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target); }

// Highway gives the wider targets the lower bits.
std::vector<int64_t> usableTargets() {
  std::vector<int64_t> targets;
  for (int64_t left = hwy::SupportedTargets() & HWY_TARGETS; left != 0; left &= left - 1)
    targets.push_back(left & -left);
  return targets;
}

std::string plainSpelling(const std::string& name) {
  std::string plain = lowerCase(name);
  std::erase(plain, '-');
  return plain;
}

}  // namespace

std::vector<std::string> instructionSets() {
  std::vector<std::string> names;
  for (const int64_t target : usableTargets()) names.push_back(nameOfTarget(target));
  if (names.empty()) {
    throw RunError("this processor lacks " + nameOfTarget(HWY_STATIC_TARGET) +
                   ", which this build of sward needs; build it here, or install a package");
  }
  return names;
}

bool useInstructionSet(const std::string& name) {
  for (const int64_t target : usableTargets()) {
    if (plainSpelling(name) != plainSpelling(nameOfTarget(target))) continue;
    hwy::DisableTargets(target - 1);
    return true;
  }
  return false;
}

}  // namespace sward
