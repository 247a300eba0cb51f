#include "program.h"

#include <algorithm>

#include "media/picture/png.h"

namespace sward::test {

Outcome Program::run(const std::string& command) const {
  return folder.run(R"sh(
    render() { sward render --backend cpu --progress none "$@"; }
    compare() { sward compare --backend cpu --progress none "$@"; }
    pixels() { for file; do ffmpeg -v error -i "$file" -f rawvideo -pix_fmt rgba -; done; }
    await() { for _ in $(seq 3000); do compgen -G "$1" >/dev/null && return; sleep 0.02; done; kill -9 $!; exit 99; }
    )sh" + command);
}

Outcome Program::succeed(const std::string& command) const {
  Outcome outcome = run("set -e\n" + command);
  EXPECT_EQ(outcome.exitCode, 0) << command << "\n" << outcome.err;
  return outcome;
}

void Program::expectRefusal(const std::string& command, const std::vector<std::string>& words) const {
  SCOPED_TRACE(command);
  const Names before = files();
  const Outcome outcome = run(command);
  EXPECT_EQ(outcome.exitCode, 2) << outcome.err;
  for (const std::string& word : words) EXPECT_HAS(outcome.err, word);
  EXPECT_EQ(files(), before);
}

Names Program::files(const std::string& below) const {
  Names names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path() / below)) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(folder.path() / below).string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

void Program::writeTexture(const std::string& name, uint8_t red) const {
  Image texture(8, 8);
  for (size_t index = 0; index < texture.bytes().size(); ++index) texture.bytes()[index] = index % 4 == 0 ? red : 255;
  writePng(folder.path() / name, texture);
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace sward::test
