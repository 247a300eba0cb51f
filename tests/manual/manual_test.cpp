#include <gmock/gmock.h>

#include <string>

#include "support/shell.h"

namespace sward::test {
namespace {

using testing::HasSubstr;

TEST(Manual, IsValidRoffAndNamesEveryOptionThatHelpDoes) {
  const Folder folder;
  const Outcome checked = folder.run(R"(
    sward manual > sward.1 && mandoc -T lint -W error sward.1 || exit
    mandoc -T ascii -O width=200 sward.1 | sed 's/.\x08//g' > page || exit
    for word in $({ sward render --help; sward diff --help; } | grep -oE -e '--[a-z-]+' | grep -vx -e --help); do
      grep -q -e "$word" page && echo "has $word" || echo "lacks $word"
    done)");
  EXPECT_EQ(checked.exitCode, 0) << checked.out << checked.err;
  EXPECT_THAT(checked.out, HasSubstr("has --frames"));
  EXPECT_THAT(checked.out, testing::Not(HasSubstr("lacks")));
}

// Types a line into a real interactive shell, then a tab and a return; `sward` then prints what the line became.
std::string completed(const std::string& shell, const std::string& line) {
  const Folder folder;
  folder.write("lawn.toml", "");
  folder.write("bash.rc", "source <(sward completions bash); sward() { echo \"$*\" > typed; exit; }");
  folder.write(".zshrc",
               "fpath=($PWD $fpath); autoload compinit; compinit -u -D; sward() { echo \"$*\" > typed; exit; }");
  const std::string typing = "printf '%s\\t\\n' " + shellWord(line) + " | TERM=dumb timeout 60 script -qc ";
  const Outcome outcome = folder.run(
      shell == "bash"  ? typing + "'bash --rcfile bash.rc -i' /dev/null"
      : shell == "zsh" ? "sward completions zsh > _sward; " + typing + "'ZDOTDIR=. zsh -d -i' /dev/null"
                       : "HOME=. fish -c 'sward completions fish | source; set words (string split \" \" $argv[1]); "
                         "echo $words[2..-2] (complete -C $argv[1] | cut -f 1) > typed' " +
                             shellWord(line));
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
  return folder.read("typed");
}

class Completions : public testing::TestWithParam<std::string> {};

TEST_P(Completions, FinishCommandsOptionsChoicesAndFiles) {
  EXPECT_EQ(completed(GetParam(), "sward ren"), "render\n");
  EXPECT_EQ(completed(GetParam(), "sward render --back"), "render --backend\n");
  EXPECT_EQ(completed(GetParam(), "sward render --backend vu"), "render --backend vulkan\n");
  EXPECT_EQ(completed(GetParam(), "sward render --resume law"), "render --resume lawn.toml\n");
  EXPECT_EQ(completed(GetParam(), "sward completions fi"), "completions fish\n");
}

INSTANTIATE_TEST_SUITE_P(Shells, Completions, testing::Values("bash", "zsh", "fish"),
                         [](const auto& shell) { return shell.param; });

}  // namespace
}  // namespace sward::test
