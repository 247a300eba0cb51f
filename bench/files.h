#pragma once

#include <filesystem>
#include <string>

namespace sward::bench {

std::string readText(const std::filesystem::path& file);
void writeText(const std::filesystem::path& file, const std::string& text);

// A new, empty working directory for as long as this lives.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  std::string path_ = std::filesystem::absolute(std::filesystem::temp_directory_path() / "sward-bench-XXXXXX");
};

}  // namespace sward::bench
