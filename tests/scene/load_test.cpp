#include <gmock/gmock.h>

#include "scene/print/lookup.h"
#include "scene/print/placeholders.h"
#include "scene/print/print.h"
#include "scenes.h"
#include "support/shell.h"

namespace sward::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> namesOf(const std::string& toml, const Overrides& overrides = {}) {
  std::vector<std::string> names;
  for (const Variant& variant : loadSceneText(toml, "a.toml", overrides)) names.push_back(variant.name);
  return names;
}

TEST(Load, OneLineIsACompleteScene) {
  const Scene scene = sceneOf("technique = 'blades'");
  EXPECT_EQ(scene.technique, Technique::blades);
  EXPECT_EQ(scene.output.width, 1920);
  EXPECT_EQ(frameCount(scene), 150);
  EXPECT_THAT(scene.output.paths, ElementsAre("out/{name}.mp4"));
  EXPECT_FALSE(scene.surroundings.light.enabled);
}

TEST(Load, DefaultsFollowEachVariantsTechnique) {
  const auto variants = loadSceneText("camera.fov = 30\nsweep.technique = ['shell', 'meadow']", "a.toml");
  EXPECT_FALSE(variants[0].scene.surroundings.sky.enabled);
  EXPECT_TRUE(variants[1].scene.surroundings.sky.enabled);
  EXPECT_LT(variants[1].scene.camera.elevationDegrees, variants[0].scene.camera.elevationDegrees);
  EXPECT_EQ(variants[1].scene.camera.fovDegrees, 30);
}

TEST(Load, ReadsAFileAsPeopleTypeIt) {
  const std::string clean =
      printScene(sceneOf("technique = 'blades'\n[shell]\nlayers = 12\ndensity = 1.0\nfins = true"));
  for (const std::string typed : {
           "\xEF\xBB\xBFtechnique = 'blades'\r\n[shell]\r\nlayers = 12\r\ndensity = 1.0\r\nfins = true\r\n",
           "Technique = ' Blades '\n[SHELL]\n' Layers ' = 12.0\ndensity = 1\nFins = 'True'",
           "technique = 'BLADES'\nshell.layers = '12'\n'shell . density' = ' +1.0 '\nShell.fins = true",
           "technique = 'blades'\nshell = { layers = 0xc, density = 1e0, fins = true }",
       }) {
    EXPECT_EQ(printScene(sceneOf(typed)), clean) << typed;
  }
  EXPECT_EQ(printScene(sceneOf("", {"TECHNIQUE = Blades", " shell.Layers=12.0", "shell={density='1', fins=true}"})),
            clean);
}

TEST(Load, ReportsEveryMistakeWithItsPlace) {
  EXPECT_EQ(mistakesIn("technique = 'shel'\n[shell]\nlayer = 3\ndensity = 1.4\n[camera]\nfps = 3\nfov = nan\n"
                       "[sweep]\nseed = [1, -2]"),
            "a.toml:1:13: technique is \"shel\", but must be one of shell, billboard, terrain, hybrid, blades, "
            "raymarch, lod, meadow; did you mean 'shell'?\n"
            "a.toml:3:1: unknown key 'shell.layer'; did you mean 'shell.layers'?\n"
            "a.toml:4:11: shell.density is 1.4, but must be a number between 0 and 1\n"
            "a.toml:6:1: unknown key 'camera.fps'; did you mean 'time.fps'?\n"
            "a.toml:7:7: camera.fov is nan, but must be a number between 1 and 170\n"
            "a.toml:9:12: seed is -2, but must be a whole number between 0 and 2147483647");
}

TEST(Load, NamesTheCauseOfEachRefusal) {
  const std::string key = "[[camera.keys]]\nposition = [0, 2, -5]\ntarget = [0, 0, 0]\ntime = ";
  const std::pair<std::string, std::string> cases[] = {
      {"technique = shell", "a.toml:1:13: this is not valid TOML"},
      {"technique = “shell”", "need straight quotes"},
      {std::string("\xff\xfe#\0\n\0", 6), "save the file as UTF-8"},
      {"caption.text = 'caf\xe9'", "save the file as UTF-8"},
      {"shell.layers = 2.5", "must be a whole number"},
      {"shell.layers = true", "shell.layers is true"},
      {"shell.layers = 2024-01-02", "is a date or a time"},
      {"shell.layers = [4, 8]", "shell.layers is [4, 8]"},
      {"shell.density = '0,5'", "shell.density is \"0,5\""},
      {"wind.strength = inf", "wind.strength is inf"},
      {"shell = 3", "'shell' is a table of keys"},
      {"[shel]", "did you mean 'shell'?"},
      {"layers = 3", "did you mean 'shell.layers'?"},
      {"extend = 'b.toml'", "did you mean 'extends'?"},
      {"seed = 1\nSeed = 2", "a.toml:2:1: 'seed' is given twice"},
      {"output.samples = 2", "must be 1 or 4"},
      {"output.background = [255, 0, 0]", "from 0 to 1"},
      {"output.background = '#12345g'", "\"#rrggbb\""},
      {"output.path = 'out/{shell.layer}.mp4'", "a.toml:1:15: output.path: in {shell.layer}, unknown key"},
      {"output.path = 'out/{frame}.png'", "number frames with ####"},
      {"time.fps = '30/0'", "time.fps is \"30/0\""},
      {"time.duration = 0.001", "less than one frame"},
      {"time = { duration = 1, frames = 30 }", "keep one"},
      {"time.loop = true", "turns 40 degrees in the clip and does not close; set camera.speed to 0 or 72"},
      {"camera.path = 'keys'", "there are no [[camera.keys]]"},
      {"[[camera.keys]]\ntime = 0\ntarget = [0, 0, 0]", "camera.keys lacks its position"},
      {key + "1\n" + key + "1", "a.toml:8:8: camera.keys.1.time is 1, but must be later"},
      {"time.loop = true\n" + key + "0\n" + key + "6", "span 6 s of a 5 s clip"},
      {"camera.keys = [{ time = 0, position = [1, 1, 1], target = [1, 1, 1] }]", "looks nowhere"},
      {"[[caption]]\ntext = 'a'\n[[caption]]\ntext = 'b {'", "a.toml:4:8: caption.1.text: '{' has no partner"},
      {"[[caption]]\ntxt = 'a'", "did you mean 'caption.text'?"},
      {"[[caption]]\ntext = '{time:q}'", "in {time:q}"},
      {"[[caption]]\ntext = '{time:999999999}'", "at most 99"},
      {"[[caption]]\nslider = 'technique'", "a slider follows a number"},
      {"[[caption]]\nfrom = 2\nto = 1", "must be later than its from"},
      {"caption = ['a']", "each under [[caption]]"},
      {"meadow.kinds.height = 1", "several entries"},
      {"caption.3.text = 'a'", "entries count from 0"},
      {"animate.output.width = [[0, 4], [1, 8]]", "fixes the output's size or timing"},
      {"animate.shell.fins = [[0, true]]", "only numbers, points and colours"},
      {"animate.shell.layers = [4, 8]", "takes [time, value] pairs"},
      {"animate.shell.layers = [[1, 4], [0, 8]]", "its times must rise"},
      {"animate.shell.layers = [[0, 4], [1, 800]]", "a.toml:1:37: shell.layers is 800"},
      {"animate.output.background = [[0, 'transparent']]", "cannot be animated through"},
      {"animate.shell.layers = [[0, 4]]\nsweep.shell.layers = [1, 2]", "shell.layers is animated"},
      {"sweep.seed = []", "one or more values"},
      {"sweep.seed = [1]\n[[variant]]\nseed = 2", "seed is swept"},
      {"[variant]\nname = 'a'", "under [[variant]]"},
      {"extends = 'gone.toml'", "extends names gone.toml, which is not a file"},
  };
  for (const auto& each : cases) EXPECT_THAT(mistakesIn(each.first), HasSubstr(each.second)) << each.first;
}

TEST(Load, ReadsToml11) {
  EXPECT_EQ(sceneOf("camera = {\n  fov = 30,  # narrow\n  distance = 4,\n}").camera.distance, 4);
  EXPECT_EQ(sceneOf(R"(caption = [{ text = "\x41" }])").captions.at(0).text, "A");
}

TEST(Load, NamesBackslashesInAPathAndTheCure) {
  for (const std::string path : {R"("renders\test.png")", R"("C:\Users\me\a.png")", R"("cards\grass.png")", R"("out\")",
                                 R"("a\xmas.png")", R"("a\UFFFFFFFF")"}) {
    for (const char* key : {"output.path", "billboard.texture", "extends", "caption.font"}) {
      const std::string mistakes = mistakesIn(key + (" = " + path) + "\nseed = 2");
      EXPECT_NE(mistakes.find("backslash in double quotes starts an escape, so write a path with forward slashes"),
                std::string::npos)
          << mistakes;
    }
  }
  EXPECT_NE(mistakesIn(R"(output.path = ["a.png", "b\new.png"])").find("backslash"), std::string::npos);
  EXPECT_EQ(sceneOf(R"(output.path = 'renders\test.png')").output.paths.at(0), R"(renders\test.png)");
}

TEST(Load, BlamesTheArgument) {
  EXPECT_THAT(mistakesIn("", {.set = {"shell.layers=x"}}), HasSubstr("--set shell.layers=x: shell.layers is \"x\""));
  EXPECT_THAT(mistakesIn("", {.set = {"shell.layers"}}), HasSubstr("expected a key, '=' and a value"));
  EXPECT_THAT(mistakesIn("", {.set = {"caption.text=\xff"}}), HasSubstr("not UTF-8"));
  EXPECT_THAT(mistakesIn("", {.set = {"seed=1"}, .vary = {"seed=1,2"}}), HasSubstr("already gives seed"));
  EXPECT_THAT(mistakesIn("animate.seed = [[0, 1]]", {.set = {"seed=2"}}), HasSubstr("seed is animated"));
}

TEST(Load, CountsFramesWithoutDrift) {
  EXPECT_EQ(frameCount(sceneOf("time.duration = 0.1")), 3);
  EXPECT_EQ(frameCount(sceneOf("time = { duration = 4.35, fps = 100 }")), 435);
  EXPECT_EQ(frameCount(sceneOf("time.duration = 2", {"time.frames=7"})), 7);
  EXPECT_EQ(frameCount(sceneOf("time.frames = 7", {"time.duration=2"})), 60);
}

TEST(Load, KeepsRatesExact) {
  const auto rate = [](const std::string& text) { return sceneOf("time.fps = " + text).time.fps; };
  EXPECT_EQ(rate("29.97"), (Rational{30000, 1001}));
  EXPECT_EQ(rate("'30000 / 1001'"), (Rational{30000, 1001}));
  EXPECT_EQ(rate("23.976"), (Rational{24000, 1001}));
  EXPECT_EQ(rate("23.98"), (Rational{24000, 1001}));
  EXPECT_EQ(rate("59.94"), (Rational{60000, 1001}));
  EXPECT_EQ(rate("12.5"), (Rational{25, 2}));
  EXPECT_EQ(rate("'2997/100'"), (Rational{2997, 100}));
  EXPECT_EQ(rate("'60/2'"), (Rational{30, 1}));
}

TEST(Load, ReadsColoursSizesAndOptions) {
  EXPECT_EQ(sceneOf("output.background = '#FF0033'").output.background, (Color{1, 0, 0.2}));
  EXPECT_EQ(sceneOf("", {"output.background=#f03"}).output.background, (Color{1, 0, 0.2}));
  EXPECT_EQ(sceneOf("output.background = 'Transparent'").output.background.alpha, 0);
  EXPECT_EQ(sceneOf("video.max_size = '10MB'").video.maxSize.bytes, 10'000'000);
  EXPECT_EQ(sceneOf("video.max_size = '1.5 mib'").video.maxSize.bytes, 1'572'864);
  const Scene scene =
      sceneOf("video = { codec = ' H264', options = { tune = 'film', g = 30 } }", {"video.options.g=5"});
  EXPECT_EQ(scene.video.codec, "h264");
  EXPECT_EQ(scene.video.options, (std::map<std::string, std::string>{{"g", "5"}, {"tune", "film"}}));
}

TEST(Load, NamingAFeatureTurnsItOn) {
  EXPECT_TRUE(sceneOf("[fog]").surroundings.fog.enabled);
  EXPECT_TRUE(sceneOf("animate.fog.distance = [[0, 9]]").surroundings.fog.enabled);
  EXPECT_TRUE(sceneOf("fog.enabled = false", {"fog.distance=9"}).surroundings.fog.enabled);
  EXPECT_FALSE(sceneOf("[fog]\nenabled = false\ndistance = 9").surroundings.fog.enabled);
}

TEST(Load, ReachesIntoLists) {
  const Scene scene = sceneOf("[[caption]]\ntext = 'a'\nsize = 20", {"caption.text=b", "caption.1.text={seed}, c"});
  ASSERT_EQ(scene.captions.size(), 2);
  EXPECT_EQ(scene.captions[0].text, "b");
  EXPECT_EQ(scene.captions[0].size, 20);
  EXPECT_EQ(scene.captions[1].text, "{seed}, c");
  EXPECT_EQ(sceneOf("[[meadow.kinds]]\nheight = 2").plants.meadow.kinds.size(), 1);
}

TEST(Variants, AreEveryCombinationNamedByTheirSortedKeys) {
  EXPECT_THAT(namesOf("[sweep]\n'Wind.Strength' = [0, 1.0]\ntechnique = ['Shell', 'lod']"),
              ElementsAre("technique=shell_wind.strength=0", "technique=lod_wind.strength=0",
                          "technique=shell_wind.strength=1", "technique=lod_wind.strength=1"));
  EXPECT_THAT(namesOf("[[variant]]\nname = ' with fins '\nshell.fins = true\n[[variant]]\nseed = 2\n[[variant]]"),
              ElementsAre("with fins", "seed=2", "default"));
  EXPECT_THAT(namesOf("[[variant]]\nname = 'a'", {.vary = {"seed=1, 2"}}), ElementsAre("a_seed=1", "a_seed=2"));
  EXPECT_THAT(sceneOf("sweep.seed = [1]").output.paths, ElementsAre("out/{name}/{variant}.mp4"));
}

TEST(Variants, TheCommandLineOverrulesTheSweep) {
  EXPECT_THAT(namesOf("sweep.seed = [1, 2]", {.set = {"seed=3"}}), ElementsAre(""));
  EXPECT_THAT(namesOf("sweep.seed = [1, 2]", {.vary = {"seed=3"}}), ElementsAre("seed=3"));
  EXPECT_EQ(sceneOf("[[variant]]\ntime.duration = 9", {"time.frames=2"}).time.frames, 2);
}

TEST(Variants, CommasInsideAValueDoNotDivideIt) {
  EXPECT_THAT(namesOf("", {.vary = {"camera.target=[0,1,0],[0,2,0]"}}),
              ElementsAre("camera.target=[0, 1, 0]", "camera.target=[0, 2, 0]"));
  EXPECT_THAT(namesOf("", {.vary = {"caption.text=\"a,b\",it's,c"}}),
              ElementsAre("caption.text=a,b", "caption.text=it's", "caption.text=c"));
}

TEST(Extends, MergesKeyByKeyAndReadsFilesBesideTheSceneThatNamesThem) {
  const Folder folder;
  folder.write("base/b.toml", "shell = { layers = 3, density = 0.1 }\nbillboard.texture = 't.png'\ntime.frames = 4");
  folder.write("a.toml", "extends = 'base/b.toml'\nshell.layers = 5\nterrain.texture = 'u.png'\ntime.duration = 1");
  const Scene scene = loadScene(folder.path() / "a.toml", {.set = {"ground.height_map=h.png"}}).at(0).scene;
  EXPECT_EQ(scene.plants.shell.layers, 5);
  EXPECT_EQ(scene.plants.shell.density, 0.1);
  EXPECT_EQ(frameCount(scene), 30);
  std::vector<std::string> paths;
  for (const SceneInput& input : inputFiles(scene)) paths.push_back(input.path);
  EXPECT_THAT(paths, testing::UnorderedElementsAre("h.png", folder.path() / "base/t.png", folder.path() / "u.png"));
  EXPECT_THAT(printScene(scene, {.relativeTo = folder.path() / "out"}), HasSubstr("texture = \"../base/t.png\""));
}

TEST(Stamp, CannotNameOtherFilesToReadAsScenesOrToWrite) {
  for (const char* toml : {"extends = 'a.toml'", "Output.Path = 'x.mp4'", "sweep.output.path = ['x']", "[[variant]]"}) {
    EXPECT_THAT(errorOf([&] { loadStampedScene(toml, "a.png"); }), HasSubstr("a stamp cannot hold")) << toml;
  }
}

TEST(Placeholders, TakeKeysAndFormats) {
  const Variant variant = loadSceneText("sweep.shell.layers = [7]\ntime.start = 1", "dir/lawn.toml").at(0);
  EXPECT_EQ(expandCaption("{name} {variant} { Shell.Layers :03d} {shell.density:.1f} {{{frame}/{time.frames}}} "
                          "{time:.1f} {technique:>6}",
                          variant, variant.scene, 15),
            "lawn shell.layers=7 007 0.6 {15/150} 1.5  shell");
}

TEST(Placeholders, ValuesStayInTheirFolder) {
  const auto path = [](const std::string& name, const char* pattern) { return expandPath(pattern, {.name = name}); };
  EXPECT_EQ(path("../../etc/x", "out/{variant}.png"), "out/.._.._etc_x.png");
  EXPECT_EQ(path("..", "out/{variant}/a.png"), "out/__/a.png");
  EXPECT_EQ(path("", "{variant}/a.png"), "default/a.png");
  EXPECT_EQ(path("", "{variant:/>2}a.png"), "__a.png");
  EXPECT_EQ(path("C:\\#%d", "{variant}.png"), "C____d.png");
}

TEST(Slider, SpansTheAnimatedValues) {
  EXPECT_EQ(sliderShare(sceneOf("time.start = 1\nanimate.shell.layers = [[0, 10], [4, 50]]"), "shell.layers"), 0.25);
  EXPECT_EQ(sliderShare(sceneOf("shell.density = 0.3"), "shell.density"), 0.3);
}

TEST(DifferingKeys, AreThoseOfAnyScene) {
  const Scene plain = sceneOf(""), other = sceneOf("seed = 2\noutput.path = 'a.png'");
  const Scene moving = sceneOf("animate.shell.layers = [[0, 24]]\n[[caption]]");
  const Scene* scenes[] = {&plain, &other, &moving};
  EXPECT_THAT(differingKeys(scenes), ElementsAre("seed", "caption", "animate.shell.layers"));
  EXPECT_EQ(keyText(moving, "animate.shell.layers"), "[[0, 24]]");
}

}  // namespace
}  // namespace sward::test
