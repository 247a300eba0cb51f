#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "scene/keys/animation.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"

namespace sward::test {

// Scenes drawn from the table of keys itself, so that a new key is tried without a new test.
class RandomScenes {
 public:
  // A scene to render names no files or captions, and is small.
  enum class Use { load, render };

  RandomScenes(unsigned seed, Use use) : random_(seed), use_(use) {}

  std::string next() {
    std::string toml = lines(0.1, false);
    for (int variant = int(random_() % 4); variant > 0; --variant) {
      toml += fmt::format("[[variant]]\nname = 'v{}'\n", variant) + lines(0.02, true);
    }
    return toml;
  }

 private:
  double share() { return double(random_()) / double(std::mt19937::max()); }

  double numberIn(Range range) {
    if (range.endsOnly || share() < 0.2) return share() < 0.5 ? range.least : range.most;
    return range.least + share() * (range.most - range.least);
  }

  std::string triple(Range range) {
    return fmt::format("[{}, {}, {}]", numberIn(range), numberIn(range), numberIn(range));
  }

  static bool suitsRendering(std::string_view path, const Key& key) {
    return !std::holds_alternative<Key::File>(key.member) && !below("video", path) && path != "output.path";
  }

  // Most of a wide range is far from anything to see, and the top of a size or a count is slow.
  Range narrowed(const Key& key) {
    if (key.range.most == kMostPixelsASide) return {1, 40};
    if (key.name == "count") return {0, 3000};
    if (key.name == "size") return {key.range.least, 128};
    if (key.range.endsOnly || share() < 0.4) return key.range;
    const double reach = 3 + 2 * std::abs(valueOf(key).number);
    return {std::max(key.range.least, -reach), std::clamp(reach, key.range.least, key.range.most)};
  }

  std::string valueFor(Key key) {
    if (use_ == Use::render) key.range = narrowed(key);
    const auto whole = [&] { return fmt::to_string(int(numberIn(key.range))); };
    const auto number = [&] { return fmt::to_string(numberIn(key.range)); };
    const auto color = [&] { return share() < 0.5 ? triple({0, 1}) : fmt::format("'#{:06x}'", random_() >> 8U); };
    return std::visit<std::string>(
        Overloaded{
            [&](bool*) { return share() < 0.5 ? "true" : "false"; }, [&](int*) { return whole(); },
            [&](std::optional<int>*) { return whole(); }, [&](double*) { return number(); },
            [&](std::optional<double>*) { return number(); }, [&](glm::dvec3*) { return triple(key.range); },
            [&](Color*) { return color(); }, [&](Key::Backdrop) { return share() < 0.5 ? color() : "'transparent'"; },
            [&](Key::Choice choice) { return fmt::format("'{}'", choice.options[random_() % choice.options.size()]); },
            [&](Key::File) { return "'/no such/잔디.png'"; },
            [&](Rational*) { return fmt::format("'{}/{}'", 100 + random_() % 3000, 99 + random_() % 3); },
            [&](ByteSize*) { return "'12.5MB'"; },
            [&](std::map<std::string, std::string>*) { return "{ 'a b' = 1, x264-params = 'c=d' }"; },
            [&](auto) { return R"("잔디 \"\\\t\n\u007f' #")"; }},
        key.member);
  }

  std::string lines(double likelihood, bool inVariant) {
    std::string toml;
    Scene scene;
    walkKeys(scene, {.key =
                         [&](const std::string& path, const Key& key) {
                           if (use_ == Use::render && !suitsRendering(path, key)) return;
                           if (share() > likelihood && !(path == "technique" && share() < 0.5)) return;
                           toml += canAnimate(key) && share() < (inVariant ? 0.3 : 0.1)
                                       ? fmt::format("animate.{} = [[0, {}], [2.5, {}]]\n", path, valueFor(key),
                                                     valueFor(key))
                                       : fmt::format("{} = {}\n", path, valueFor(key));
                         },
                     .list =
                         [&](const std::string& path, const Keys::List& list) {
                           if (use_ == Use::render && path == "caption") return;
                           if (share() < 3 * likelihood) toml += fmt::format("{} = {}\n", path, entries(list));
                         }});
    return toml;
  }

  std::string entries(const Keys::List& list) {
    std::string toml;
    for (int index = 0, count = int(random_() % 3); index < count; ++index) {
      std::string entry;
      walkNewEntry(list, "",
                   {.key =
                        [&](const std::string& name, const Key& key) {
                          if (name != "slider")
                            entry +=
                                fmt::format(", {} = {}", name, name == "time" ? fmt::to_string(index) : valueFor(key));
                        },
                    .list = [&](const std::string& name,
                                const Keys::List& inner) { entry += fmt::format(", {} = {}", name, entries(inner)); }});
      toml += '{' + entry.substr(1) + "}, ";
    }
    return '[' + toml + ']';
  }

  std::mt19937 random_;
  Use use_;
};

}  // namespace sward::test
