#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "scene/print/lookup.h"
#include "scenes.h"
#include "support/shell.h"

namespace sward::test {
namespace {

using testing::HasSubstr;

TEST(Check, PrintsEveryDefaultAndTheSameAgainForItsOwnOutput) {
  const Folder folder;
  folder.write("a.toml", "technique = 'shell'");
  const Outcome outcome = folder.run("sward check a.toml --set shell.layers=48 | tee b.toml");
  EXPECT_THAT(outcome.out, HasSubstr("[shell]\nlayers = 48\ndensity = 0.55\n"));
  EXPECT_EQ(folder.run("sward check b.toml").out, outcome.out);
}

TEST(Check, ABadSceneIsExitTwoWithNothingOnStandardOutput) {
  const Folder folder;
  folder.write("a.toml", "[shell]\nlayer = 3");
  const std::pair<std::string, std::string> cases[] = {{"a.toml", "a.toml:2:1: unknown key 'shell.layer'"},
                                                       {"gone.toml", "gone.toml: No such file"},
                                                       {".", "directory"}};
  for (const auto& each : cases) {
    const Outcome outcome = folder.run("sward check " + each.first);
    EXPECT_EQ(outcome.exitCode, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(each.second));
  }
}

TEST(Init, PrintsAValidSceneOfEachTechnique) {
  const Folder folder;
  for (int index = 0; index < int(kTechniques.size()); ++index) {
    const std::string name = keyText(defaultScene(Technique(index)), "technique");
    EXPECT_EQ(sceneOf(folder.run("sward init " + name).out).technique, Technique(index));
    EXPECT_EQ(folder.run("sward init " + name).out, readFile(SWARD_SOURCE_DIR "/configs/" + name + ".toml"));
  }
  EXPECT_EQ(sceneOf(folder.run("sward init").out).technique, Technique::meadow);
  EXPECT_EQ(folder.run("sward init shel").exitCode, 2);
}

TEST(Schema, GivesEachKeysTypeRangeAndDefault) {
  const nlohmann::json keys = nlohmann::json::parse(Folder().run("sward schema").out).at("properties");
  const nlohmann::json& layers = keys.at("shell").at("properties").at("layers");
  EXPECT_EQ(layers.at("type"), "integer");
  EXPECT_EQ(layers.at("maximum"), 256);
  EXPECT_EQ(layers.at("default"), 24);
  EXPECT_EQ(keys.at("shell").at("additionalProperties"), false);
  EXPECT_EQ(keys.at("technique").at("enum").size(), int(kTechniques.size()));
  EXPECT_EQ(keys.at("camera").at("properties").at("keys").at("items").at("required").size(), 3);
  EXPECT_THAT(keys.at("sweep").at("properties").at("fog").at("type"), testing::ElementsAre("object", "array"));
  for (const char* name : {"extends", "animate", "sweep", "variant"}) EXPECT_TRUE(keys.contains(name)) << name;
}

TEST(Schema, TheKeyReferenceIsCurrent) {
  EXPECT_TRUE(Folder().run("sward schema --markdown").out == readFile(SWARD_SOURCE_DIR "/docs/keys.md"))
      << "run: build/sward schema --markdown > docs/keys.md";
}

// Each of these runs under a cap on memory and on processor time, which a refusal that came late would pass.
class Limits : public testing::Test {
 protected:
  Outcome check(const std::string& arguments) const {
#ifdef SWARD_SANITIZED  // a sanitizer reserves terabytes of address space
    return folder.run("sward check " + arguments);
#else
    return folder.run("ulimit -v 1000000 -t 10; sward check " + arguments);
#endif
  }

  void expectRefusal(const std::string& toml, const std::string& limit, const std::string& arguments = "") const {
    folder.write("a.toml", toml);
    const Outcome outcome = check("a.toml " + arguments);
    EXPECT_EQ(outcome.exitCode, 2) << toml.substr(0, 100) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(limit));
  }

  static std::string repeated(const std::string& pattern, int count) {
    std::string text;
    for (int index = 0; index < count; ++index) text += fmt::format(fmt::runtime(pattern), index);
    return text;
  }

  Folder folder;
};

TEST_F(Limits, OnNumbersHoldInFilesAndArguments) {
  const std::pair<std::string, int> limits[] = {{"output.width", 16384},      {"output.height", 16384},
                                                {"shell.layers", 256},        {"blades.count", 20'000'000},
                                                {"hybrid.count", 20'000'000}, {"billboard.count", 20'000'000},
                                                {"time.frames", 10'000'000}};
  for (const auto& limit : limits) {
    const std::string past = fmt::format("{}={}", limit.first, limit.second + 1);
    expectRefusal(past, fmt::to_string(limit.second));
    expectRefusal("", fmt::to_string(limit.second), "--set " + past);
    EXPECT_EQ(check(fmt::format("a.toml --set {}={}", limit.first, limit.second)).exitCode, 0) << limit.first;
  }
  expectRefusal("time.duration = 1e9", "the limit is 10000000");
}

TEST_F(Limits, TenThousandVariantsPassAndOneMoreDoesNot) {
  const std::string hundred = '[' + repeated("{},", 100) + "]\n";
  folder.write("a.toml", "[sweep]\nseed = " + hundred + "shell.layers = " + hundred);
  EXPECT_EQ(check("a.toml | grep -c '^name = '").out, "10000\n");
  expectRefusal(repeated("[[variant]]\nseed = {}\n", 10'001), "10001 variants, but the limit is 10000");
  expectRefusal("[sweep]\n" + repeated("key{} = " + hundred, 40), "the limit is 10000");
  expectRefusal(
      "sweep.seed = [" + repeated("{},", 10'000) + "]\nanimate.shell.layers = [" + repeated("[{}, 1],", 10'000) + "]",
      "values in all");
}

TEST_F(Limits, ASceneIsAtMostSixteenMebibytes) {
  folder.write("a.toml", std::string(size_t(16) << 20U, '#'));
  EXPECT_EQ(check("a.toml").exitCode, 0);
  expectRefusal(std::string((size_t(16) << 20U) + 1, '#'), "16 MiB");
  EXPECT_THAT(check("/dev/zero").err, HasSubstr("16 MiB"));
}

TEST_F(Limits, ASmallSceneCannotSwellInMemoryOrOnTheStack) {
  expectRefusal("seed = [" + repeated("1,", 8'000'000) + "]", "the limit");
  expectRefusal(repeated("'a,'.", 200'000) + "a = 1", "16 deep");
  expectRefusal("a = " + repeated("[", 200'000), "16 deep");
  expectRefusal(repeated("k{0}.a = 1\n", 50'000), "stopped after 200 mistakes");
  expectRefusal(repeated("video.options.k{} = 1\n", 50'000), "at most 100 options");
}

TEST_F(Limits, ExtendsGoesSixteenLevelsDeepAndNeverRound) {
  for (int level = 0; level < 17; ++level)
    folder.write(fmt::format("{}.toml", level), fmt::format("extends = '{}.toml'", level + 1));
  folder.write("17.toml", "seed = 17");
  EXPECT_THAT(check("1.toml").out, HasSubstr("seed = 17"));
  EXPECT_THAT(check("0.toml").err, HasSubstr("more than 16 levels"));
  folder.write("b.toml", "extends = './a.toml'");
  expectRefusal("extends = 'b.toml'", "a cycle: a.toml -> b.toml -> ./a.toml");
}

}  // namespace
}  // namespace sward::test
