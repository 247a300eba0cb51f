#include <gmock/gmock.h>

#include "support/shell.h"

namespace sward::test {
namespace {

// The kernel's own list of the processor's features says what to expect.
TEST(InstructionSets, EachThatTheProcessorHasIsListedAndDrawsTheSamePixels) {
  const Folder folder;
  folder.write("a.toml", "technique = 'hybrid'\noutput = { width = 96, height = 54 }");
  const Outcome outcome = folder.run(R"(set -e
    sward render a.toml --backend cpu -o widest.png
    for pair in avx512vl:AVX-512:avx512 avx2:AVX2:avx2 ssse3:SSSE3:Ssse3; do
      IFS=: read -r feature name typed <<<"$pair"
      grep -qw "$feature" /proc/cpuinfo || continue
      sward backends | grep -qE "^cpu +$name$"
      sward render a.toml --backend cpu --device "$typed" -o "$typed.png" --stats - | grep -q "\"device\": \"$name\""
      sward diff widest.png "$typed.png"
      echo "$name" >>tried
    done)");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
  EXPECT_THAT(folder.read("tried"), testing::EndsWith("SSSE3\n"));
}

}  // namespace
}  // namespace sward::test
