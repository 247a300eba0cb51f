#include <gtest/gtest.h>

#include "support/shell.h"

namespace sward {

namespace fs = std::filesystem;

TEST(Examples, EverySceneRenders) {
  const test::Folder folder;
  int scenes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(SWARD_SOURCE_DIR "/configs")) {
    if (!entry.is_regular_file()) continue;
    const test::Outcome outcome = folder.run(
        "sward compare --backend cpu --set output.width=96 --set output.height=54 -o a.png --vary seed=1,2 " +
        test::shellWord(entry.path().string()));
    EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
    ++scenes;
  }
  EXPECT_GE(scenes, 27);
}

TEST(Examples, TheManualsPicturesStayUnderEightMegabytes) {
  uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(SWARD_SOURCE_DIR "/docs/pictures"))
    bytes += entry.file_size();
  EXPECT_LT(bytes, 8'000'000U);
}

}  // namespace sward
