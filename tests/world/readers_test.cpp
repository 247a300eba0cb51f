// The table of keys says what reads each key. This holds it to the pixels, for every key there is.
#include "scene/print/readers.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "drawing.h"
#include "scene/keys/animation.h"
#include "scene/keys/convert.h"
#include "scene/keys/walk.h"
#include "scene/load/validate.h"

namespace sward::test {
namespace {

// Small, and near enough for each detail to cover a pixel.
constexpr const char* kSmall = R"(
  output = { width = 96, height = 64 }
  time = { fps = 2, frames = 4 }
  shell = { layers = 6 }
  blades = { count = 500, radius = 6 }
  hybrid = { count = 300, radius = 4 }
  billboard = { count = 200, radius = 6 }
  lod = { blade_density = 8, blade_distance = 9, middle_distance = 30, card_density = 1 }
  meadow = { density = 0.3, distance = 20, kinds = [{}, { density = 30, head = "flower", head_size = 0.2, patchiness = 0.1 }] }
  camera = { distance = 6, elevation = 14, speed = 0 }
)";

const std::vector<std::string> kEverything{
    "light={elevation=6}",
    "sky={clouds=0.9}",
    "fog={distance=60}",
    "ground={hills=9}",
    "gust={}",
    "vortex={}",
    "trample=[{keys=[{time=0, position=[-2,0,0]}, {time=2, position=[2,0,1]}]}]"};

struct Case {
  std::string name{};
  std::vector<std::string> keys{};
  bool withEverything = false;
};

const std::vector<Case> kCases{
    {"shell", {"technique=shell"}},
    {"shellStage",
     {"technique=shell", "shell.stage=solid", "shell.only_layer=3", "shell.extent=3", "camera.path=turntable"}},
    {"shellWithEverything", {"technique=shell"}, true},
    {"raymarch",
     {"technique=raymarch",
      "camera.keys=[{time=0, position=[0,2,-6], target=[0,0,0]}, {time=1, position=[3,2,-5], target=[0,1,0]}]"}},
    {"billboard", {"technique=billboard", "sky={}", "light.enabled=false"}},
    {"ownCard", {"technique=billboard", "billboard.texture=a", "billboard.alpha=blend", "terrain.texture=a"}},
    {"terrain", {"technique=terrain", "camera.speed=8"}},
    {"hybrid", {"technique=hybrid", "hybrid.matched=true", "hybrid.fade=12"}},
    {"bladesOnMaps",
     {"technique=blades", "ground={height_map='a', density_map='a', map_size=20, hills=1}", "light={style='toon'}"}},
    {"heat", {"technique=blades", "output.view=heat"}, true},
    {"overdraw", {"technique=shell", "output.view=overdraw", "camera.speed=8"}},
    {"lod", {"technique=lod"}},
    {"lodShells", {"technique=lod", "lod.middle=shells", "terrain.texture=a"}},
    {"meadow", {"technique=meadow", "light.elevation=6"}},
    {"meadowWithoutSky",
     {"technique=meadow", "light.elevation=6", "output.background=transparent", "fog.enabled=false",
      "terrain.texture=a"}},
};

void PrintTo(const Case& tried, std::ostream* out) { *out << tried.name; }

void addPictures(Pictures& pictures) {
  std::mt19937 random(1);
  for (const char* name : {"a", "b"}) {
    Image image(16, 16);
    for (uint8_t& byte : image.bytes()) byte = uint8_t(random());
    GreyImage map{16, 16};
    while (map.values.size() < 256) map.values.push_back(float(random() % 256) / 255);
    pictures.color[name] = std::make_shared<const Image>(image);
    pictures.grey[name] = std::make_shared<const GreyImage>(map);
  }
}

// The likeliest to show come first.
std::vector<Value> otherValues(const Key& key) {
  const Value now = valueOf(key);
  std::vector<Value> values;
  const auto triple = [](double a, double b, double c) {
    return arrayValue({numberValue(a), numberValue(b), numberValue(c)});
  };
  if (const auto* choice = std::get_if<Key::Choice>(&key.member)) {
    for (const std::string_view option : choice->options) values.push_back(textValue(std::string(option)));
  } else if (std::holds_alternative<Key::File>(key.member)) {
    values.push_back(textValue("b"));
    values.back().origin.source = std::make_shared<const SourceText>();
  } else {
    values = {flagValue(now.number == 0), triple(0.9, 0.1, 0.8), textValue("transparent")};
    for (const double number :
         {std::round(0.4 * now.number), 0.4 * now.number, 2 * now.number + 1, 0.5, 5.0, 20.0, key.range.least})
      values.push_back(numberValue(number));
  }
  return values;
}

class KeyReaders : public testing::TestWithParam<Case> {
 protected:
  static Drawing drawingOf(const Case& tried) {
    std::vector<std::string> keys = tried.withEverything ? kEverything : std::vector<std::string>();
    keys.insert(keys.end(), tried.keys.begin(), tried.keys.end());
    return Drawing(kSmall, keys);
  }

  KeyReaders() {
    addPictures(drawing.pictures);
    for (const int frame : {0, 1, 3}) usual.emplace(frame, drawing.image(frame));
  }

  bool looksDifferent() const {
    return frameCount(drawing.scene) != frameCount(scene) ||
           std::ranges::any_of(usual, [&](const auto& frame) { return drawing.image(frame.first) != frame.second; });
  }

  // Gives the drawing the scene with this one change, unless that is none or is not valid.
  bool change(const std::string& path, const Value& value) {
    Variant changed{.scene = scene};
    bool stored = false;
    findKey(changed.scene, path, {.key = [&](const Key& key, std::string_view) {
              const std::string before = tomlText(valueOf(key));
              stored = store(key, value) && tomlText(valueOf(key)) != before;
            }});
    if (path == "time.duration") changed.scene.time.frames.reset();
    drawing.scene = changed.scene;
    if (path == "time.loop" && loops(changed.scene) == loops(scene)) return false;
    return stored && conflictsIn(changed).empty();
  }

  Drawing drawing = drawingOf(GetParam());
  const Scene scene = drawing.scene;
  std::map<int, Image> usual;
};

TEST_P(KeyReaders, AKeyChangesAPixelJustWhereItIsSaidToBeRead) {
  const OutputUse none{false, false, false, false, false, false, false, false};
  int read = 0, unread = 0;
  walkKeys(scene, {.key = [&](const std::string& path, const Key& key) {
             const bool said = reads(scene, path, none);
             bool changes = false;
             int tried = 0;
             for (const Value& value : otherValues(key)) {
               if (changes || (!said && tried == 2) || !change(path, value)) continue;
               changes = looksDifferent();
               ++tried;
             }
             if (tried == 0) return;
             EXPECT_EQ(changes, said) << path;
             ++(said ? read : unread);
           }});
  EXPECT_GT(read, 20);
  EXPECT_GT(unread, 20);
}

TEST_P(KeyReaders, AKeyThatIsAnimatedToAValueDrawsWhatThatValueDraws) {
  int animated = 0;
  walkKeys(scene, {.key = [&](const std::string& path, const Key& key) {
             if (!canAnimate(key) || !reads(scene, path)) return;
             for (const Value& value : otherValues(key)) {
               if (value.kind == Value::Kind::text || !change(path, value)) continue;
               const Image set = drawing.image(3);
               Problems problems;
               readTrack(drawing.scene, path, {.value = arrayValue({arrayValue({numberValue(-9), value})})}, problems);
               const Track track = drawing.scene.animation.at(path);
               drawing.scene = scene;
               drawing.scene.animation[path] = track;
               EXPECT_LT(meanDifference(drawing.image(3), set), 0.01) << path;
               ++animated;
               return;
             }
           }});
  EXPECT_GT(animated, 8);
}

INSTANTIATE_TEST_SUITE_P(Scenes, KeyReaders, testing::ValuesIn(kCases),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace sward::test
