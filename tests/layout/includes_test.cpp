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

// What each folder may include besides itself, core and platform. "a/*" is a and every folder in it. The linker would
// let any folder use any other.
const std::map<std::string, std::set<std::string>> kMayUse = {
    {"shaders", {}},
    {"core", {}},
    {"platform", {}},
    {"scene/keys", {}},
    {"scene/print", {"scene/keys"}},
    {"scene/load", {"scene/keys", "scene/print", "toml++"}},
    {"motion", {"scene/keys"}},
    {"render", {"shaders"}},
    {"render/cpu", {"render", "shaders"}},
    {"render/gpu", {"render"}},
    {"render/d3d11", {"render", "render/gpu", "Direct3D"}},
    {"render/vulkan", {"render", "render/gpu", "shaders", "Vulkan"}},
    {"render/choice", {"render/*"}},
    {"world", {"scene/keys", "motion", "render", "shaders"}},
    {"world/placement", {"world", "shaders"}},
    {"world/surroundings", {"world", "scene/keys", "motion", "shaders"}},
    {"world/techniques", {"world", "world/placement", "shaders"}},
    {"world/frame", {"world/*", "scene/keys", "render", "shaders"}},
    {"media/common", {"FFmpeg"}},
    {"media/picture", {"media/common", "FFmpeg"}},
    {"media/video", {"media/common", "FFmpeg"}},
    {"media/animation", {"media/common", "media/picture", "media/video"}},
    {"media", {"media/*"}},
    {"text", {}},
    {"stamp", {"scene/*", "media"}},
    {"report", {"media", "media/common", "media/picture"}},
    {"diff", {"report", "media", "media/common"}},
    {"job/request", {"scene/*", "render/choice"}},
    {"job/plan",
     {"job/request", "scene/*", "motion", "world", "world/frame", "media", "media/common", "text", "stamp", "report"}},
    {"job/run",
     {"job/request", "job/plan", "scene/*", "motion", "render", "world", "world/frame", "media/common", "report",
      "diff"}},
    {"job", {"job/*", "scene/*", "world/frame", "media", "stamp", "report", "diff"}},
    {"cli", {"job", "job/request", "scene/*", "render/choice", "CLI11"}},
};

constexpr size_t kMostModulesInAFolder = 15;

bool mayUse(const std::string& folder, const std::string& used) {
  const std::set<std::string>& allowed = kMayUse.at(folder);
  return used == folder || used == "core" || used == "platform" || allowed.contains(used) ||
         allowed.contains(used.substr(0, used.find('/')) + "/*");
}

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
    const bool allowed = used.empty() || mayUse(folder, used);
    if (!allowed || included.starts_with("..")) found.push_back(std::string(path).append(" includes ") + included);
  }
  return found;
}

TEST(Includes, AreFoundWhenForbidden) {
  EXPECT_THAT(forbiddenIncludes("render/vulkan/a.cpp",
                                "#include <vector>\n#include \"render/frame.h\"\n#include \"world/frame/composer.h\"\n"
                                "#include <libavcodec/avcodec.h>\n#include \"../cpu/tile.h\"\n"),
              testing::ElementsAre("render/vulkan/a.cpp includes world/frame/composer.h",
                                   "render/vulkan/a.cpp includes libavcodec/avcodec.h",
                                   "render/vulkan/a.cpp includes ../cpu/tile.h"));
  EXPECT_THAT(forbiddenIncludes("utilities/a.cpp", ""), testing::SizeIs(1));
}

TEST(Includes, FollowTheTableOfFolders) {
  const fs::path root = SWARD_SOURCE_DIR;
  const std::set<fs::path> endings = {".cpp", ".h", ".hlsl", ".glsl"};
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

TEST(Folders, HoldFewModulesAndHaveRowsOfTheirOwn) {
  const fs::path root = SWARD_SOURCE_DIR "/src";
  std::map<std::string, std::set<fs::path>> modules;
  for (const fs::path& file : fs::recursive_directory_iterator(root)) {
    if (file.extension() == ".cpp" || file.extension() == ".h")
      modules[file.parent_path().lexically_relative(root).generic_string()].insert(file.stem());
  }
  EXPECT_THAT(modules, testing::Not(testing::IsEmpty()));
  for (const auto& [folder, names] : modules) {
    EXPECT_TRUE(kMayUse.contains(folder)) << folder;
    EXPECT_LE(names.size(), kMostModulesInAFolder) << folder;
  }
}

}  // namespace
}  // namespace sward::test
