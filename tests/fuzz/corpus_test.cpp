#include <gtest/gtest.h>

#include "support/shell.h"
#include "targets.h"

namespace sward::test {
namespace {

// The corpus holds the fuzzer's seeds and all that it has found. A file's name starts with its right answer.
TEST(FuzzCorpus, EachInputIsAcceptedOrRefusedAsItsNameSays) {
  for (const auto& target : fuzzTargets()) {
    for (const auto& file :
         std::filesystem::directory_iterator(SWARD_SOURCE_DIR "/tests/fuzz/corpus/" + target.first)) {
      SCOPED_TRACE(file.path());
      EXPECT_EQ(runFuzzTarget(target.second, readFile(file)), file.path().filename().string().starts_with("good-"));
    }
  }
}

}  // namespace
}  // namespace sward::test
