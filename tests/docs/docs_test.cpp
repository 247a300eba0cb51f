// Runs the manual. Each page gets a folder with a copy of configs/, and its fenced blocks run there in order:
//   sh     must succeed, with the `sward` beside this file first on the PATH
//   toml   must pass `sward check`; if its first line is `# NAME.toml`, it is saved under that name
// Any other language is left alone: `bash` for what cannot run here, `text` for output, `ini` for other TOML.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <sstream>
#include <vector>

#include "support/shell.h"

namespace sward::test {
namespace {

namespace fs = std::filesystem;

struct Block {
  std::string language{};
  std::string text{};
  int line = 0;
};

std::vector<Block> blocksOf(const std::string& page) {
  std::vector<Block> blocks;
  std::istringstream lines(page);
  bool inside = false;
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    const size_t start = line.find_first_not_of(' ');
    if (start != std::string::npos && line.compare(start, 3, "```") == 0) {
      if (!inside) blocks.push_back({.language = line.substr(start + 3), .line = number});
      inside = !inside;
    } else if (inside) {
      blocks.back().text += line + '\n';
    }
  }
  return blocks;
}

Outcome runSmall(const Folder& folder, const std::string& commands) {
  return folder.run("set -e; export SWARD_PROGRAM=" + shellWord(SWARD_BINARY_DIR "/sward") +
                    " PATH=" + shellWord(SWARD_SOURCE_DIR "/tests/docs") + ":$PATH PARALLEL_HOME=$PWD\n" + commands);
}

// What went wrong in the first block that failed, or nothing.
std::string failureIn(const std::string& page) {
  const Folder folder;
  fs::copy(SWARD_SOURCE_DIR "/configs", folder.path() / "configs", fs::copy_options::recursive);
  for (const Block& block : blocksOf(page)) {
    Outcome outcome;
    if (block.language == "sh") {
      outcome = runSmall(folder, block.text);
    } else if (block.language == "toml") {
      const std::string first = block.text.substr(0, block.text.find('\n'));
      const bool named = first.starts_with("# ") && first.ends_with(".toml") && first.rfind(' ') == 1;
      const std::string name = named ? first.substr(2) : "unnamed.toml";
      folder.write(name, block.text);
      outcome = folder.run("sward check " + shellWord(name));
    }
    if (outcome.exitCode != 0) return "line " + std::to_string(block.line) + ":\n" + block.text + outcome.err;
  }
  return "";
}

std::vector<std::string> pages() {
  std::vector<std::string> names{"README.md"};
  for (const auto& entry : fs::recursive_directory_iterator(SWARD_SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") names.push_back(entry.path().lexically_relative(SWARD_SOURCE_DIR).string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

class Page : public testing::TestWithParam<std::string> {};

TEST_P(Page, Runs) { EXPECT_EQ(failureIn(readFile(fs::path(SWARD_SOURCE_DIR) / GetParam())), ""); }

INSTANTIATE_TEST_SUITE_P(Manual, Page, testing::ValuesIn(pages()), [](const auto& page) {
  std::string name = page.param;
  std::replace_if(name.begin(), name.end(), [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
});

TEST(Manual, TheWorkflowPassesOnWhatWasAcceptedAndFailsOnAChange) {
  const Folder folder;
  const auto stepsThatRun = [](const std::string& command) {
    return "sed -n 's/^ *run: \\(" + command + ".*\\)/\\1/p' " + shellWord(SWARD_SOURCE_DIR "/docs/workflow.yml") +
           " | bash -e";
  };
  const std::string render = stepsThatRun("sward render"), both = stepsThatRun("sward ");
  folder.write("scenes/plain.toml", "technique = 'shell'");
  folder.write("scenes/swept.toml", "sweep.technique = ['billboard', 'blades']");
  ASSERT_EQ(runSmall(folder, render + "; sward diff expected actual --update; rm -r actual").exitCode, 0);
  EXPECT_EQ(runSmall(folder, both).exitCode, 0);

  folder.write("scenes/plain.toml", "technique = 'shell'\nshell.layers = 4");
  EXPECT_EQ(runSmall(folder, both).exitCode, 1);
  const Outcome summary = runSmall(folder, "export GITHUB_STEP_SUMMARY=/dev/fd/1; " + stepsThatRun("cat "));
  EXPECT_NE(summary.out.find("4 of 12 files failed"), std::string::npos) << summary.out;
}

TEST(Manual, BothRecipesForCiCatchAChangeOfPace) {
  const Folder folder;
  const std::vector<Block> blocks = blocksOf(readFile(SWARD_SOURCE_DIR "/docs/ci.md"));
  const std::string workflow =
      "sed -n 's/^ *run: \\(sward .*\\)/\\1/p' " + shellWord(SWARD_SOURCE_DIR "/docs/workflow.yml") + " | bash -e";
  for (const auto& [scene, check] :
       {std::pair("looks.toml", blocks.at(2).text), std::pair("scenes/looks.toml", workflow)}) {
    folder.write(scene, blocks.at(0).text);
    runSmall(folder, "rm -rf expected actual; " + check);
    ASSERT_EQ(runSmall(folder, "sward diff expected actual --update; " + check).exitCode, 0);
    folder.write(scene, "wind.speed = 3\n" + blocks.at(0).text);
    EXPECT_EQ(runSmall(folder, check).exitCode, 1) << scene;
  }
}

TEST(Manual, AMistakeInABlockIsNoticed) {
  EXPECT_NE(failureIn("```toml\ntechnique = 'shel'\n```\n"), "");
  EXPECT_NE(failureIn("```sh\nsward render configs/shell.toml --frame 3\ntrue\n```\n"), "");
  EXPECT_EQ(
      failureIn(
          "```toml\n# s.toml\ntechnique = 'shell'\n```\n```sh\nsward render s.toml -o s.png\ntest -s s.png\n```\n"),
      "");
}

}  // namespace
}  // namespace sward::test
