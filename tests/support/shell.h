#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sward::test {

struct Outcome {
  int exitCode = 0;
  std::string out{};
  std::string err{};
};

// One word for the shell, whatever it holds.
std::string shellWord(std::string_view text);
std::string readFile(const std::filesystem::path& path);

// The start of a command: Chromium with no window, no network and a profile of its own. Its sandbox refuses root.
inline const std::string kChromium =
    "$(type -P chromium chromium-browser google-chrome | head -1) --headless $( ((EUID)) || echo --no-sandbox) "
    "--disable-gpu --no-first-run --user-data-dir=profile "
    "--disable-background-networking --disable-component-update --host-resolver-rules='MAP * ~NOTFOUND'";

// A scratch folder that goes when the test ends. Commands run in it, with the built programs on their PATH.
class Folder {
 public:
  Folder();
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void write(const std::filesystem::path& name, std::string_view contents) const;
  std::string read(const std::filesystem::path& name) const { return readFile(path_ / name); }
  Outcome run(const std::string& bashCommand) const;

 private:
  std::filesystem::path root_;
  std::filesystem::path path_;
};

}  // namespace sward::test
