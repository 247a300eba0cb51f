#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstring>

#include "random_scenes.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"
#include "scene/print/lookup.h"
#include "scene/print/print.h"
#include "scene/print/readers.h"
#include "scenes.h"
#include "support/shell.h"
#include "world/frame/composer.h"

namespace sward::test {
namespace {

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
    const std::string toml = RandomScenes(seed, RandomScenes::Use::load).next();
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

// Colours are clamped on their way into a picture, so a NaN could not be seen there.
TEST(AnyValidSceneOnTheHost, GivesItsShadersNoNaNOrInfinity) {
  const auto finite = [](const auto& block) {
    std::vector<uint32_t> words(block.size() * sizeof(block[0]) / 4);
    std::memcpy(words.data(), block.data(), words.size() * 4);
    // Only the patterns that arithmetic makes: small negative whole numbers look like other NaNs.
    return std::none_of(words.begin(), words.end(), [](uint32_t word) { return (word & 0x7FBFFFFF) == 0x7F800000; });
  };
  const Composer composer;
  int valid = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    const std::string toml = RandomScenes(seed, RandomScenes::Use::render).next();
    if (mistakesIn(toml) != "(no error)") continue;
    ++valid;
    Scene scene = loadSceneText(toml, "a.toml").front().scene;
    scene.output.width = scene.output.height = 1 + int(seed % 20);
    scene.time.shutter = 0;
    scene.plants.terrain.baked = false;
    for (const Pass& pass : composer.frame(scene, {}, 0).passes) {
      ASSERT_TRUE(finite(pass.constants)) << toml;
      for (const Draw& draw : pass.draws) {
        ASSERT_TRUE(finite(draw.constants) && (!draw.buffers[0] || finite(*draw.buffers[0])))
            << int(draw.program) << toml;
      }
    }
  }
  EXPECT_GT(valid, 100);
}

TEST(PlantLimits, AreNamed) {
  EXPECT_THAT(mistakesIn("technique = 'shell'\nshell = { layers = 4, only_layer = 4 }"),
              testing::HasSubstr("count from 0"));
  EXPECT_THAT(mistakesIn("technique = 'shell'\nshell = { fins = true, cell_size = 0.002 }"),
              testing::HasSubstr("30000 rows"));
  EXPECT_THAT(mistakesIn("technique = 'meadow'\nmeadow = { density = 2, kinds = [{ density = 3000 }] }"),
              testing::HasSubstr("limit is 4096"));
  EXPECT_THAT(mistakesIn("technique = 'meadow'\nmeadow = { detail = 3, kinds = [{ density = 3000 }] }"),
              testing::HasSubstr("are 27000"));
}

class AnyValidScene : public testing::TestWithParam<unsigned> {};

TEST_P(AnyValidScene, RendersAndSoDoesWhatCheckPrintsWithTheSamePixels) {
  const Folder folder;
  folder.write("small.toml", "output = { width = 24, height = 16 }");
  RandomScenes scenes(GetParam(), RandomScenes::Use::render);
  std::string toml;
  do {
    toml = scenes.next();
  } while (mistakesIn(toml) != "(no error)");
  folder.write("a.toml", "extends = 'small.toml'\n" + toml);
  std::string withoutUnreadTracks = "set --";
  for (const Variant& variant : loadScene(folder.path() / "a.toml")) {
    for (const auto& [key, track] : variant.scene.animation) {
      if (key.starts_with("compare.") || !reads(variant.scene, key))
        withoutUnreadTracks += " --set 'animate." + key + "=[]'";
    }
  }
  const Outcome outcome = folder.run(withoutUnreadTracks +
                                     "; sward check a.toml \"$@\" >b.toml && for scene in a b; do sward render "
                                     "$scene.toml \"$@\" --backend cpu --frames 0 "
                                     "-o '{name}/{variant}.png' || exit; done && sward diff a b");
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err << toml;
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyValidScene, testing::Range(0U, 16U));

}  // namespace
}  // namespace sward::test
