#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "scene/animation.h"
#include "scene/convert.h"
#include "scene/lookup.h"
#include "scene/print.h"
#include "scene/walk.h"
#include "scenes.h"

namespace sward::test {
namespace {

// Scenes drawn from the table of keys itself, so that a new key is tried without a new test.
class RandomScenes {
 public:
  explicit RandomScenes(unsigned seed) : random_(seed) {}

  std::string next() {
    std::string toml = lines(0.1, false);
    for (int variant = int(random_() % 4); variant > 0; --variant) toml += "[[variant]]\n" + lines(0.02, true);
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

  std::string valueFor(const Key& key) {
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
                           if (share() > likelihood && !(path == "technique" && share() < 0.5)) return;
                           toml += canAnimate(path, key) && share() < (inVariant ? 0.3 : 0.1)
                                       ? fmt::format("animate.{} = [[0, {}], [2.5, {}]]\n", path, valueFor(key),
                                                     valueFor(key))
                                       : fmt::format("{} = {}\n", path, valueFor(key));
                         },
                     .list =
                         [&](const std::string& path, const Keys::List& list) {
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
};

// The bytes of every number, read from the members and not through the printer.
std::string fingerprint(const Scene& scene) {
  std::string text;
  const auto exact = [](double number) { return fmt::format("{:a} ", number + 0.0); };
  const auto color = [&](const Color* each) {
    return exact(each->red) + exact(each->green) + exact(each->blue) + exact(each->alpha);
  };
  walkKeys(
      scene, {.key = [&](const std::string& path, const Key& key) {
        text += path + ' ' +
                std::visit<std::string>(
                    Overloaded{[&](double* number) { return exact(*number); },
                               [&](std::optional<double>* number) { return exact(number->value_or(NAN)); },
                               [&](Color* each) { return color(each); },
                               [&](Key::Backdrop backdrop) { return color(backdrop.color); },
                               [&](Rational* rate) { return fmt::format("{}/{}", rate->numerator, rate->denominator); },
                               [&](auto) { return keyText(scene, path); }},
                    key.member) +
                '\n';
      }});
  for (const auto& track : scene.animation) text += track.first + keyText(scene, "animate." + track.first);
  return text;
}

TEST(RoundTrip, WhatCheckPrintsLoadsAsTheSameVariants) {
  int valid = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const std::string toml = RandomScenes(seed).next();
    std::vector<Variant> variants;
    // Keys that are each allowed may still conflict, as a loop does with an orbit that stays open.
    if (errorOf([&] { variants = loadSceneText(toml, "a.toml"); }) != "(no error)") continue;
    ++valid;
    const std::string printed = printVariants(variants);
    ASSERT_EQ(mistakesIn(printed), "(no error)") << toml;
    const std::vector<Variant> again = loadSceneText(printed, "elsewhere/b.toml");
    ASSERT_EQ(again.size(), variants.size()) << toml;
    for (size_t index = 0; index < variants.size(); ++index) {
      const std::string expected = fingerprint(variants[index].scene);
      ASSERT_EQ(again[index].name, variants[index].name) << toml;
      ASSERT_EQ(fingerprint(again[index].scene), expected) << toml;
      ASSERT_EQ(fingerprint(sceneOf(printScene(variants[index].scene))), expected) << toml;
    }
  }
  EXPECT_GT(valid, 150);
}

}  // namespace
}  // namespace sward::test
