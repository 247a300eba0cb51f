#include "support/shell.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace sward::test {

std::string shellWord(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

std::string readFile(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

Folder::Folder() {
  std::string name = (std::filesystem::temp_directory_path() / "sward-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  path_ = root_ / "work";
  std::filesystem::create_directory(path_);
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

void Folder::write(const std::filesystem::path& name, std::string_view contents) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << contents;
}

Outcome Folder::run(const std::string& bashCommand) const {
  const std::string line = fmt::format("cd {} && PATH={}:\"$PATH\" bash -o pipefail -c {} </dev/null >../out 2>../err",
                                       shellWord(path_.string()), shellWord(SWARD_BINARY_DIR), shellWord(bashCommand));
  const int status = std::system(line.c_str());
  return {.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = readFile(root_ / "out"),
          .err = readFile(root_ / "err")};
}

}  // namespace sward::test
