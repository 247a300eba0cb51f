#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "support/shell.h"

namespace sward::test {
namespace {

namespace fs = std::filesystem;

// What each folder may include besides itself, core and platform. The linker would let any folder use any other.
const std::map<std::string, std::set<std::string>> kMayUse = {
    {"shaders", {}},
    {"core", {}},
    {"platform", {}},
    {"scene", {"toml++"}},
    {"field", {"shaders"}},
    {"motion", {"scene", "field"}},
    {"render", {"shaders"}},
    {"render/cpu", {"render", "shaders"}},
    {"render/gpu", {"render"}},
    {"render/d3d11", {"render", "render/gpu", "Direct3D"}},
    {"render/vulkan", {"render", "render/gpu", "shaders", "Vulkan"}},
    {"grass", {"scene", "field", "motion", "render", "shaders"}},
    {"media", {"FFmpeg"}},
    {"compare", {"scene", "media"}},
    {"job",
     {"scene", "field", "motion", "render", "render/cpu", "render/gpu", "render/d3d11", "render/vulkan", "grass",
      "media", "compare"}},
    {"cli", {"job", "scene", "CLI11"}},
};

// The libraries that belong to one folder, by how their headers' paths begin.
const std::map<std::string, std::string> kLibraries = {{"toml++/", "toml++"}, {"libav", "FFmpeg"}, {"libsw", "FFmpeg"},
                                                       {"vulkan/", "Vulkan"}, {"d3d", "Direct3D"}, {"dxgi", "Direct3D"},
                                                       {"CLI/", "CLI11"}};

// The row of the table that a path falls under: the longest that begins it.
std::string ownerOf(const std::string& path) {
  std::string owner;
  for (const auto& row : kMayUse) {
    if (path.starts_with(row.first + "/")) owner = row.first;
  }
  for (const auto& library : kLibraries) {
    if (path.starts_with(library.first)) owner = library.second;
  }
  return owner;
}

// `path` is as an #include would spell it.
std::vector<std::string> forbiddenIncludes(const std::string& path, const std::string& text) {
  const std::string folder = ownerOf(path);
  if (!kMayUse.contains(folder)) return {path + " is in no known folder"};
  std::vector<std::string> found;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const size_t start = line.find_first_of("\"<") + 1;
    if (!line.starts_with("#include") || start == 0) continue;
    const std::string included = line.substr(start, line.find_first_of("\">", start) - start);
    const std::string used = ownerOf(included);
    const bool allowed =
        used.empty() || used == folder || used == "core" || used == "platform" || kMayUse.at(folder).contains(used);
    if (!allowed || included.starts_with("..")) found.push_back(std::string(path).append(" includes ") + included);
  }
  return found;
}

TEST(Includes, AreFoundWhenForbidden) {
  EXPECT_THAT(forbiddenIncludes("render/vulkan/a.cpp",
                                "#include <vector>\n#include \"render/frame.h\"\n#include \"grass/composer.h\"\n"
                                "#include <libavcodec/avcodec.h>\n#include \"../cpu/tile.h\"\n"),
              testing::ElementsAre("render/vulkan/a.cpp includes grass/composer.h",
                                   "render/vulkan/a.cpp includes libavcodec/avcodec.h",
                                   "render/vulkan/a.cpp includes ../cpu/tile.h"));
  EXPECT_THAT(forbiddenIncludes("utilities/a.cpp", ""), testing::SizeIs(1));
}

TEST(Includes, FollowTheTableOfFolders) {
  const fs::path root = SWARD_SOURCE_DIR;
  const std::set<fs::path> endings = {".cpp", ".h", ".hlsl"};
  int files = 0;
  for (const std::string top : {"src", "cli", "shaders"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(root / top)) {
      if (!endings.contains(file.extension())) continue;
      ++files;
      const std::string path = file.lexically_relative(top == "src" ? root / top : root).generic_string();
      EXPECT_THAT(forbiddenIncludes(path, readFile(file)), testing::IsEmpty());
    }
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace sward::test
