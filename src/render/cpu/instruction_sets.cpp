#include "render/cpu/instruction_sets.h"

#include "core/error.h"
#include "core/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/instruction_sets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace sward::HWY_NAMESPACE {
int64_t runningTarget() { return HWY_TARGET; }
}  // namespace sward::HWY_NAMESPACE

#if HWY_ONCE
namespace sward {
namespace {

HWY_EXPORT(runningTarget);

std::string nameOfTarget(int64_t target) { return target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target); }

// Highway gives the wider targets the lower bits, so they come first.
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
  return names;
}

std::string instructionSetInUse() {
  if (usableTargets().empty()) {
    throw RunError("this processor lacks " + nameOfTarget(HWY_STATIC_TARGET) +
                   ", which this build of sward needs; build it here, or install a package");
  }
  return nameOfTarget(HWY_DYNAMIC_DISPATCH(runningTarget)());
}

bool useInstructionSet(const std::string& name) {
  for (const int64_t target : usableTargets()) {
    if (plainSpelling(name) != plainSpelling(nameOfTarget(target))) continue;
    // Not DisableTargets(): in Highway 1.0.3 the next call of SupportedTargets() undoes it.
    hwy::SetSupportedTargetsForTest(target);
    return true;
  }
  return false;
}

}  // namespace sward
#endif
