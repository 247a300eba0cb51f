#include "platform/whole_file.h"

#include <thread>

#include "core/bytes.h"
#include "samples.h"

namespace sward::test {

TEST(WholeFile, LeavesTheOldFileUntilCommitted) {
  const Folder folder;
  folder.write("a", "old");
  {
    WholeFile file(folder.path() / "a");
    file.write(asBytes("new"));
  }
  EXPECT_EQ(folder.read("a"), "old");
  EXPECT_EQ(namesIn(folder), "a\n");
  writeWholeFile(folder.path() / "a", "new");
  EXPECT_EQ(folder.read("a"), "new");
  EXPECT_EQ(namesIn(folder), "a\n");
}

TEST(WholeFile, MakesFoldersFollowsLinksAndKeepsPermissions) {
  const Folder folder;
  folder.run("ln -s far/away/real second && ln -s second link");
  writeWholeFile(folder.path() / "link", "one");
  folder.run("chmod 600 far/away/real");
  writeWholeFile(folder.path() / "link", "two");
  EXPECT_EQ(folder.read("far/away/real"), "two");
  EXPECT_EQ(folder.run("stat -c %F link second; stat -c %a far/away/real").out, "symbolic link\nsymbolic link\n600\n");
}

TEST(WholeFile, ClearsOnlyItsOwnStaleTemporaries) {
  const Folder folder;
  for (const char* name : {".a.0.sward-tmp", ".a.5.sward-tmp", ".b.0.sward-tmp"}) folder.write(name, "debris");
  writeWholeFile(folder.path() / "a", "new");
  EXPECT_EQ(namesIn(folder), ".b.0.sward-tmp a\n");
  clearTemporaries(folder.path() / "b");
  EXPECT_EQ(namesIn(folder), "a\n");
}

TEST(WholeFile, DoesNotWriteThroughALinkInTheTemporarysPlace) {
  const Folder folder;
  folder.write("other", "kept");
  folder.run("ln -s other .a.0.sward-tmp");
  writeWholeFile(folder.path() / "a", "new");
  EXPECT_EQ(folder.read("other"), "kept");
  EXPECT_EQ(folder.read("a"), "new");
}

TEST(WholeFile, SparesOtherWritersOfTheSameFile) {
  const Folder folder;
  std::vector<std::jthread> writers;
  for (const char letter : {'a', 'b', 'c'}) {
    writers.emplace_back([&folder, letter] {
      for (int round = 0; round < 100; ++round) writeWholeFile(folder.path() / "a", std::string(20000, letter));
    });
  }
  writers.clear();
  const std::string text = folder.read("a");
  EXPECT_EQ(text, std::string(20000, text.front()));
  EXPECT_EQ(namesIn(folder), "a\n");
}

TEST(WholeFile, TakesTheLongestName) {
  const Folder folder;
  writeWholeFile(folder.path() / std::string(255, 'n'), "text");
  EXPECT_EQ(folder.read(std::string(255, 'n')), "text");
}

TEST(WholeFile, RefusesTargetsThatAreNotFiles) {
  const Folder folder;
  folder.run("mkdir folder; mkfifo pipe; touch file; ln -s loop loop");
  const auto failure = [&](const std::string& name) { return failureOf([&] { checkTarget(folder.path() / name); }); };
  EXPECT_THAT(failure("folder"), HasSubstr("not a regular file"));
  EXPECT_THAT(failure("pipe"), HasSubstr("not a regular file"));
  EXPECT_THAT(failure("file/deeper/a.png"), HasSubstr("file' is not a folder"));
  EXPECT_THAT(failure("loop"), HasSubstr("symbolic links"));
  for (const std::string& name : {std::string(300, 'n'), "new/" + std::string(300, 'n') + "/a.png"}) {
    EXPECT_THAT(failure(name), HasSubstr("too long"));
  }
  EXPECT_EQ(failure("folder/new/a.png"), "no failure");
}

TEST(WholeFileDeathTest, AbandonedTemporariesGo) {
  const Folder folder;
  const auto dieWriting = [&] {
    const WholeFile file(folder.path() / "a");
    abandonTemporaries();
    std::_Exit(130);
  };
  EXPECT_EXIT(dieWriting(), ::testing::ExitedWithCode(130), "");
  EXPECT_EQ(namesIn(folder), "\n");
}

}  // namespace sward::test
