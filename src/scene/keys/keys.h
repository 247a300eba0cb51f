#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/color.h"
#include "core/rational.h"

namespace sward {

// Ends included.
struct Range {
  double least = 0;
  double most = 1;
  bool endsOnly = false;
};

constexpr Range kAnyTime{-1e9, 1e9};
constexpr Range kAnyPlace{-1e6, 1e6};

// A file that a scene reads. No file is an empty path.
struct InputFile {
  enum class Kind { colorPicture, greyPicture, font };
  std::string path{};  // UTF-8; once the scene is loaded, it opens from the working directory
};

// Written as a number of bytes or with a unit: "10MB".
struct ByteSize {
  std::optional<int64_t> bytes{};
};

struct Scene;

// What a job's outputs take from a scene. The defaults stand for a job that is not known.
struct OutputUse {
  bool paths = true;
  bool still = true;
  bool codec = true;  // with its options and size limit
  bool crf = true;
  bool preset = true;
  bool comparison = true;
  bool grid = true;
  bool wipe = true;
};

// A condition under which a key is read; scene/needs.h has them. They go by techniques, modes and switches, and never
// by an amount that happens to be zero.
struct Need {
  std::string_view words{};  // to follow "it needs"
  std::function<bool(const Scene&, const OutputUse&)> isMet{};
  bool evenWhileOff = false;  // the key is read without its feature's `enabled`
};

// All must hold, and so must those of the tables round the key.
using Needs = std::initializer_list<Need>;

// What sets a key apart from most. Of a table or a list, only `labelsPanels` counts, for all that it holds.
struct KeyTraits {
  bool animates = true;      // if it holds numbers
  bool labelsPanels = true;  // a comparison may name it where scenes differ in it
};

constexpr KeyTraits kFixesSizeOrTiming{.animates = false};
constexpr KeyTraits kFixedWithNoLabel{.animates = false, .labelsPanels = false};
constexpr KeyTraits kNoLabel{.labelsPanels = false};

// One key of the table, bound to the member that holds its value.
struct Key {
  struct Choice {
    int* index = nullptr;
    std::span<const std::string_view> options{};
  };
  struct File {
    InputFile* file = nullptr;
    InputFile::Kind kind = InputFile::Kind::colorPicture;
  };
  // A colour that may also be "transparent".
  struct Backdrop {
    Color* color = nullptr;
  };
  using Member = std::variant<bool*, int*, std::optional<int>*, double*, std::optional<double>*, glm::dvec3*, Color*,
                              Backdrop, Choice, File, Rational*, ByteSize*, std::string*, std::vector<std::string>*,
                              std::map<std::string, std::string>*>;

  std::string_view name{};
  Member member{};
  Range range{};  // of numbers only
  std::string_view meaning{};
  std::span<const Need> needs{};
  KeyTraits traits{};
};

// The one table of keys. Each settings struct has a declareKeys(Keys&, Settings&) that names its keys once, with
// their ranges, meanings and needs; a key's default is its member's. Whatever needs the table implements this class.
// Nested settings' declareKeys are found by their argument: make them `static`, not part of an unnamed namespace.
class Keys {
 public:
  using Name = std::string_view;
  using Meaning = std::string_view;

  struct Table {
    Name name{};
    Meaning meaning{};
    bool* enabled = nullptr;  // of a feature
    std::function<void(Keys&)> declare{};
    std::span<const Need> needs{};
    KeyTraits traits{};
  };

  struct List {
    Name name{};
    Meaning meaning{};
    size_t size = 0;
    size_t most = 0;
    std::function<void(size_t)> resize{};
    std::function<void(Keys&, size_t)> declareEntry{};
    std::span<const std::string_view> required{};  // the keys that an entry must give
    std::span<const Need> needs{};
    KeyTraits traits{};
  };

  virtual ~Keys() = default;

  virtual void visit(const Key& key) = 0;
  virtual void visit(const Table& table) = 0;
  virtual void visit(const List& list) = 0;

  void other(Name name, const Key::Member& member, Range range, Meaning meaning, Needs needs = {}) {
    visit(Key{name, member, range, meaning, needs});
  }
  void flag(Name name, bool& value, Meaning meaning, Needs needs = {}) { visit(Key{name, &value, {}, meaning, needs}); }
  void whole(Name name, int& value, Range range, Meaning meaning, Needs needs = {}, KeyTraits traits = {}) {
    visit(Key{name, &value, range, meaning, needs, traits});
  }
  void whole(Name name, std::optional<int>& value, Range range, Meaning meaning, Needs needs = {},
             KeyTraits traits = {}) {
    visit(Key{name, &value, range, meaning, needs, traits});
  }
  void number(Name name, double& value, Range range, Meaning meaning, Needs needs = {}, KeyTraits traits = {}) {
    visit(Key{name, &value, range, meaning, needs, traits});
  }
  void number(Name name, std::optional<double>& value, Range range, Meaning meaning, Needs needs = {},
              KeyTraits traits = {}) {
    visit(Key{name, &value, range, meaning, needs, traits});
  }
  void point(Name name, glm::dvec3& value, Range range, Meaning meaning, Needs needs = {}, KeyTraits traits = {}) {
    visit(Key{name, &value, range, meaning, needs, traits});
  }
  void color(Name name, Color& value, Meaning meaning, Needs needs = {}) {
    visit(Key{name, &value, {}, meaning, needs});
  }
  void text(Name name, std::string& value, Meaning meaning, Needs needs = {}) {
    visit(Key{name, &value, {}, meaning, needs});
  }
  void file(Name name, InputFile& value, InputFile::Kind kind, Meaning meaning, Needs needs = {}) {
    visit(Key{name, Key::File{&value, kind}, {}, meaning, needs});
  }

  // `options` names the enumerators in order.
  template <typename Enum>
  void choice(Name name, Enum& value, std::initializer_list<std::string_view> options, Meaning meaning,
              Needs needs = {}) {
    visitChoice(name, value, {options.begin(), options.size()}, meaning, needs);
  }

  // The same for an enum that has a table, each of whose rows has a `name`.
  template <typename Enum, typename Row, size_t kCount>
  void choice(Name name, Enum& value, const std::array<Row, kCount>& rows, Meaning meaning) {
    std::array<std::string_view, kCount> options;
    std::ranges::transform(rows, options.begin(), &Row::name);
    visitChoice(name, value, options, meaning, {});
  }

  // [name]
  template <typename Settings>
  void table(Name name, Settings& settings, Meaning meaning, Needs needs = {}, KeyTraits traits = {}) {
    visit(Table{name, meaning, nullptr, [&settings](Keys& keys) { declareKeys(keys, settings); }, needs, traits});
  }

  // [name], whose presence alone sets `settings.enabled`; its `enabled` key, declared here, can turn it off again.
  template <typename Settings>
  void feature(Name name, Settings& settings, Meaning meaning, Needs needs = {}) {
    visit(Table{name, meaning, &settings.enabled,
                [&settings](Keys& keys) {
                  keys.flag("enabled", settings.enabled, "Giving any other key of this table turns it on");
                  declareKeys(keys, settings);
                },
                needs});
  }

  // [[name]], with at most `most` entries. Entries in a file replace the default ones.
  template <typename Settings>
  void list(Name name, std::vector<Settings>& entries, size_t most, Meaning meaning,
            std::initializer_list<Name> required = {}, Needs needs = {}, KeyTraits traits = {}) {
    visit(List{name,
               meaning,
               entries.size(),
               most,
               [&entries](size_t size) { entries.resize(size); },
               [&entries](Keys& keys, size_t index) { declareKeys(keys, entries[index]); },
               {required.begin(), required.size()},
               needs,
               traits});
  }

 private:
  template <typename Enum>
  void visitChoice(Name name, Enum& value, std::span<const std::string_view> options, Meaning meaning, Needs needs) {
    int index = int(value);
    visit(Key{name, Key::Choice{&index, options}, {}, meaning, needs});
    if (index != int(value)) value = Enum(index);  // visits that only read may share a scene between threads
  }
};

}  // namespace sward
