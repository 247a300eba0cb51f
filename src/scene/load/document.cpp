#include "scene/load/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/error.h"
#include "core/path.h"
#include "scene/load/toml_input.h"

namespace sward {
namespace {

constexpr size_t kMostSceneBytes = size_t(16) << 20;
constexpr size_t kDeepestExtends = 16;

void checkSceneSize(size_t bytes, const std::filesystem::path& file) {
  if (bytes > kMostSceneBytes) throw InputError(fmt::format("{}: the limit for a scene is 16 MiB", utf8(file)));
}

bool isLength(std::string_view key) { return key == "time.duration" || key == "time.frames"; }
bool overlap(std::string_view first, std::string_view second) {
  return first == second || (isLength(first) && isLength(second));
}

void eraseKey(Assignments& assignments, std::string_view key) {
  std::erase_if(assignments, [&](const Assignment& each) { return overlap(each.key, key); });
}

void checkOneLength(const Assignments& assignments, Problems& problems) {
  const Assignment* frames = findAssignment(assignments, "time.frames");
  if (frames && findAssignment(assignments, "time.duration")) {
    problems.add(frames->origin, "time.frames and time.duration both give the clip's length; keep one");
  }
}

// `camera={fov=30}` on the command line is `camera.fov=30`, as it is in a file.
void appendFlat(Assignments& assignments, const Assignment& assignment) {
  for (const Assignment& member : assignment.value.members) {
    assignments.push_back({joinKey(assignment.key, member.key), member.value, assignment.origin});
  }
  if (assignment.value.members.empty()) assignments.push_back(assignment);
}

class DocumentReader {
 public:
  DocumentReader(DocumentKind kind, Problems& problems) : problems_(problems), document_{.kind = kind} {}

  Document read(std::string_view toml, const std::filesystem::path& file, const Overrides& overrides) {
    document_.origin = {std::make_shared<SourceText>(SourceText{utf8(file)})};
    readFile(toml, file);
    readOverrides(overrides);
    for (const Document::ListedVariant& variant : document_.variants) {
      for (const Assignment& each : variant.overrides) {
        if (!findAssignment(document_.axes, each.key)) continue;
        problems_.add(each.origin, fmt::format("{} is swept, so a variant cannot set it too", each.key));
      }
    }
    return std::move(document_);
  }

 private:
  void readFile(std::string_view toml, const std::filesystem::path& file) {
    checkSceneSize(bytesRead_ += toml.size(), file);
    const bool clean = problems_.empty();
    Assignments written =
        parseToml(toml, std::make_shared<SourceText>(SourceText{utf8(file), file.parent_path()}), problems_);
    if (written.empty() && clean) problems_.throwIfAny();
    document_.paths.push_back(file);
    if (document_.kind == DocumentKind::stamp) refuseWhatStampsLack(written);
    if (const Assignment* base = findAssignment(written, "extends")) extend(*base);

    Assignments keys, axes;
    for (Assignment& each : written) {
      if (const std::optional<std::string_view> swept = below("sweep", each.key)) {
        axes.push_back({std::string(*swept), std::move(each.value), each.origin});
      } else if (each.key == "variant") {
        readVariants(each.value);
      } else if (each.key == "sweep" ? each.value.kind != Value::Kind::table : bool(below("variant", each.key))) {
        problems_.add(each.origin, "a sweep stands under [sweep], and each variant under [[variant]]");
      } else if (each.key != "extends" && each.key != "sweep") {
        keys.push_back(std::move(each));
      }
    }
    checkOneLength(keys, problems_);
    checkOneLength(axes, problems_);
    for (Assignment& axis : axes) addAxis(std::move(axis));
    document_.files.push_back(std::move(keys));
  }

  void refuseWhatStampsLack(const Assignments& written) {
    for (const Assignment& each : written) {
      if (each.key == "extends" || each.key == "variant" || each.key == "output.path" || below("sweep", each.key)) {
        problems_.add(each.origin, fmt::format("the scene of a stamp cannot hold '{}'", each.key));
      }
    }
    problems_.throwIfAny();
  }

  void extend(const Assignment& base) {
    const std::filesystem::path file = base.origin.source->folder / pathFromUtf8(base.value.text);
    std::error_code ignored;
    const auto same = [&](const std::filesystem::path& each) {
      return std::filesystem::equivalent(each, file, ignored);
    };
    std::string problem;
    if (base.value.kind != Value::Kind::text) {
      problem = fmt::format("extends is {}, but must be the path of one scene", excerpt(base.value));
    } else if (const std::optional<std::string> escape = escapeInPath(base.value)) {
      problem = "extends " + *escape;
    } else if (!std::filesystem::is_regular_file(file, ignored)) {
      problem = fmt::format("extends names {}, which is not a file", utf8(file));
    } else if (std::any_of(document_.paths.begin(), document_.paths.end(), same)) {
      problem = "extends makes a cycle: ";
      for (const std::filesystem::path& each : document_.paths) problem += utf8(each) + " -> ";
      problem += utf8(file);
    } else if (document_.paths.size() > kDeepestExtends) {
      problem = fmt::format("extends goes more than {} levels deep, which is the limit", kDeepestExtends);
    }
    if (problem.empty()) return readFile(readSceneFile(file), file);
    problems_.add(base.value.origin, problem);
  }

  void readVariants(const Value& list) {
    document_.variants.clear();
    for (const Value& entry : list.kind == Value::Kind::array ? std::span(list.items) : std::span(&list, 1)) {
      if (entry.kind != Value::Kind::table) {
        problems_.add(entry.origin,
                      fmt::format("a variant is {}, but must be a table under [[variant]]", excerpt(entry)));
      }
      Document::ListedVariant variant{.overrides = entry.members};
      if (const Assignment* name = findAssignment(entry.members, "name")) {
        variant.name = trimmed(plainText(name->value));
        if (name->value.kind != Value::Kind::text && name->value.kind != Value::Kind::number) {
          problems_.add(name->value.origin,
                        fmt::format("a variant's name is {}, but must be text", excerpt(name->value)));
        }
        eraseKey(variant.overrides, "name");
      }
      checkOneLength(variant.overrides, problems_);
      document_.variants.push_back(std::move(variant));
    }
  }

  void addAxis(Assignment axis) {
    constexpr size_t kMostAxes = 64;
    eraseKey(document_.axes, axis.key);
    if (axis.value.items.empty()) {
      problems_.add(axis.value.origin, fmt::format("sweep.{} is {}, but must be a list of one or more values", axis.key,
                                                   excerpt(axis.value)));
    } else if (document_.axes.size() == kMostAxes) {
      problems_.add(axis.origin, fmt::format("a sweep has more than {} keys, which is the limit", kMostAxes));
    } else {
      document_.axes.push_back(std::move(axis));
    }
  }

  // The command line overrules the file: a key that it sets is no longer swept, nor one that it varies listed.
  void overrule(std::string_view key) {
    eraseKey(document_.axes, key);
    for (Document::ListedVariant& variant : document_.variants) eraseKey(variant.overrides, key);
  }

  void readOverrides(const Overrides& overrides) {
    for (const std::string& argument : overrides.set) {
      if (const std::optional<Assignment> set = parseSet(argument, problems_)) appendFlat(document_.set, *set);
    }
    for (const Assignment& set : document_.set) overrule(set.key);
    Assignments given = document_.set;
    for (const std::string& argument : overrides.vary) {
      const std::optional<Assignment> axis = parseVary(argument, problems_);
      if (!axis) continue;
      if (std::any_of(given.begin(), given.end(),
                      [&](const Assignment& each) { return overlap(each.key, axis->key); })) {
        problems_.add(axis->origin, fmt::format("another --set or --vary already gives {}", axis->key));
      }
      given.push_back({axis->key});
      overrule(axis->key);
      addAxis(*axis);
    }
  }

  Problems& problems_;
  Document document_;
  size_t bytesRead_ = 0;
};

}  // namespace

std::string readSceneFile(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text;
  // In pieces, since a pipe has no size to ask for.
  for (std::array<char, 1 << 16> piece; stream;) {
    stream.read(piece.data(), piece.size());
    text.append(piece.data(), size_t(stream.gcount()));
    checkSceneSize(text.size(), file);
  }
  if (!stream.eof())
    throw InputError(fmt::format("cannot read {}: {}", utf8(file), std::generic_category().message(errno)));
  return text;
}

Document readDocument(std::string_view toml, const std::filesystem::path& file, DocumentKind kind,
                      const Overrides& overrides, Problems& problems) {
  return DocumentReader(kind, problems).read(toml, file, overrides);
}

}  // namespace sward
