#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scene/keys/problems.h"
#include "scene/keys/value.h"
#include "scene/load/load.h"

namespace sward {

enum class DocumentKind { file, stamp };

// A scene as it was written, in its files and on the command line, sorted by the part that each key plays.
struct Document {
  struct ListedVariant {
    std::string name{};
    Assignments overrides{};
  };

  DocumentKind kind = DocumentKind::file;
  Origin origin{};
  std::vector<std::filesystem::path> paths{};  // the scene's own, then those that it extends
  std::vector<Assignments> files{};            // the most basic first
  std::vector<ListedVariant> variants{};
  Assignments axes{};  // each value is an array of the key's values
  Assignments set{};
};

std::string readSceneFile(const std::filesystem::path& file);

// Follows `extends`. Text that cannot be read at all is an InputError at once; other mistakes join `problems`.
Document readDocument(std::string_view toml, const std::filesystem::path& file, DocumentKind kind,
                      const Overrides& overrides, Problems& problems);

}  // namespace sward
