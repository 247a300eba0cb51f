#pragma once

#include <cstddef>
#include <functional>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.h"

namespace sward {

struct Range {
  double least = 0;
  double most = 1;
};

// A file that a scene reads. No file is an empty path.
struct InputFile {
  enum class Kind { colorPicture, greyPicture, font };
  std::string path{};  // UTF-8; once the scene is loaded, it opens from the working directory
};

// The one table of keys. Each settings struct has a declareKeys(Keys&, Settings&) that names its keys once, with
// their ranges and meanings; a key's default is its member's. Whatever needs the table implements this class.
class Keys {
 public:
  using Name = std::string_view;
  using Meaning = std::string_view;

  virtual ~Keys() = default;

  virtual void flag(Name name, bool& value, Meaning meaning) = 0;
  virtual void whole(Name name, int& value, Range range, Meaning meaning) = 0;
  virtual void whole(Name name, std::optional<int>& value, Range range, Meaning meaning) = 0;
  virtual void number(Name name, double& value, Range range, Meaning meaning) = 0;
  virtual void number(Name name, std::optional<double>& value, Range range, Meaning meaning) = 0;
  virtual void point(Name name, glm::dvec3& value, Range range, Meaning meaning) = 0;
  virtual void color(Name name, Color& value, Meaning meaning) = 0;
  virtual void file(Name name, InputFile& value, InputFile::Kind kind, Meaning meaning) = 0;

  // `options` names the enumerators in order.
  template <typename Enum>
  void choice(Name name, Enum& value, std::initializer_list<std::string_view> options, Meaning meaning);

  // [name]
  template <typename Settings>
  void table(Name name, Settings& settings, Meaning meaning);

  // [name], whose presence alone sets `settings.enabled`; its `enabled` key can turn it off again.
  template <typename Settings>
  void feature(Name name, Settings& settings, Meaning meaning);

  // [[name]], with at most `most` entries. Entries in a file replace the default ones.
  template <typename Settings>
  void list(Name name, std::vector<Settings>& entries, size_t most, Meaning meaning);
};

}  // namespace sward
