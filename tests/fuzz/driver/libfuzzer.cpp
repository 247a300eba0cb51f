#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.h"

// FUZZ_TARGET names the parser.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static const sward::test::FuzzTarget target = sward::test::fuzzTargets().at(std::getenv("FUZZ_TARGET"));
  sward::test::runFuzzTarget(target, {bytes, bytes + size});
  return 0;
}
