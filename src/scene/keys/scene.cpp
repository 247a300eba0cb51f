#include "scene/keys/scene.h"

#include <cmath>

#include "scene/keys/animation.h"
#include "scene/keys/needs.h"

namespace sward {
namespace {

using namespace needs;

bool showsBackground(const Scene& scene) {
  const SkySettings& sky = scene.surroundings.sky;
  return !showsPicture(scene) || !sky.enabled || sky.visible != SkyVisibility::on;
}
bool hasCameraKeys(const Scene& scene) { return scene.camera.path == CameraPath::keys; }
bool circles(const Scene& scene) { return !hasCameraKeys(scene); }
bool orbits(const Scene& scene) { return scene.camera.path == CameraPath::orbit; }
bool isTurntable(const Scene& scene) { return scene.camera.path == CameraPath::turntable; }
bool hasGround(const Scene& scene) { return scene.surroundings.ground.enabled; }
bool showsChance(const Scene& scene) {
  const bool hasHills = hasGround(scene) && scene.surroundings.ground.heightMap.path.empty();
  const bool gusts = scene.surroundings.gust.enabled && drawnBy<Technique::shell>(scene);
  return showsShapes(scene) || hasHills || gusts || traitsOf(scene.technique).scattersPlants;
}
bool takesFovFromCamera(const Scene& scene) {
  return circles(scene) || std::ranges::any_of(scene.camera.keys, [](const CameraKey& key) { return !key.fovDegrees; });
}
bool takesHeadingFromCamera(const Scene& scene) {
  return circles(scene) || std::ranges::all_of(scene.camera.keys, [](const CameraKey& key) {
           return key.position.x == key.target.x && key.position.z == key.target.z;
         });
}

const Need kCircling = ofScene<circles>("an orbit or a turntable");
const Need kVideo = ofOutputs<&OutputUse::codec>("a video or a sequence");

constexpr Range kAnyAngle{-1e6, 1e6};
constexpr Range kFieldOfView{1, 170};

}  // namespace

static void declareKeys(Keys& keys, OutputSettings& output) {
  keys.other("path", &output.paths, {}, "Where to write: out/{name}.mp4, or with variants out/{name}/{variant}.mp4",
             {ofOutputs<&OutputUse::paths>("no -o")});
  keys.whole("width", output.width, {1, kMostPixelsASide}, "Width in pixels", {}, kFixedWithNoLabel);
  keys.whole("height", output.height, {1, kMostPixelsASide}, "Height in pixels", {}, kFixedWithNoLabel);
  keys.whole("samples", output.samples, {.least = 1, .most = 4, .endsOnly = true}, "Multisampling", {kShapes},
             kFixesSizeOrTiming);
  keys.whole("supersample", output.supersample, {1, 4}, "Shades this many times a pixel in each direction", {kShapes});
  keys.whole("still", output.still, {0, kMostFrames - 1}, "The frame that a single picture shows",
             {ofOutputs<&OutputUse::still>("a still whose frame --frames does not name")}, kFixedWithNoLabel);
  keys.choice("view", output.view, kViews, "The picture, or a view of its cost");
  keys.other("background", Key::Backdrop{&output.background}, {}, "What shows where nothing is drawn",
             {kShapes, ofScene<showsBackground>("no [sky] that stays visible")});
}

static void declareKeys(Keys& keys, TimeSettings& time) {
  keys.other("fps", &time.fps, {0.01, 1000}, "Frames a second; 29.97 means 30000/1001");
  keys.number("duration", time.duration, {0, 1e9}, "Length in seconds, to the nearest frame; replaces frames", {},
              kFixesSizeOrTiming);
  keys.whole("frames", time.frames, {1, kMostFrames}, "Length in frames; replaces duration", {}, kFixesSizeOrTiming);
  keys.number("start", time.start, kAnyTime, "The time that frame 0 shows", {}, kFixesSizeOrTiming);
  keys.choice("loop", time.loop, {"auto", "true", "false"},
              "Wind and camera meet themselves at the end; auto is true for a turntable");
  keys.number("shutter", time.shutter, {0, 1}, "Motion blur, as a share of the frame time", {kShapes});
}

static void declareKeys(Keys& keys, CameraKey& key) {
  const auto hasNext = [&key](const Scene& scene, const OutputUse& /*use*/) {
    return &key != &scene.camera.keys.back() || (loops(scene) && !lastKeyClosesLoop(scene));
  };
  keys.number("time", key.seconds, kAnyTime, "When the camera is here", {}, kFixesSizeOrTiming);
  keys.point("position", key.position, kAnyPlace, "Where it stands", {}, kFixesSizeOrTiming);
  keys.point("target", key.target, kAnyPlace, "What it looks at", {}, kFixesSizeOrTiming);
  keys.number("fov", key.fovDegrees, kFieldOfView, "Vertical field of view; camera.fov if none", {},
              kFixesSizeOrTiming);
  keys.number("roll", key.rollDegrees, kAnyAngle, "Turns the camera clockwise about its line of sight", {},
              kFixesSizeOrTiming);
  keys.choice("ease", key.ease, {"smooth", "linear", "in", "out", "in-out"},
              "The move to the next key: a curve, a straight line, or starting, ending or both at rest",
              {{"a next key, or a loop", hasNext}});
}

static void declareKeys(Keys& keys, CameraSettings& camera) {
  keys.choice("path", camera.path, {"orbit", "turntable", "keys"}, "How the camera moves; keys if it has any");
  keys.point("target", camera.target, kAnyPlace, "What an orbit or a turntable circles and looks at", {kCircling});
  keys.number("azimuth", camera.azimuthDegrees, kAnyAngle, "Angle round the target at time 0; at 0 the camera faces +z",
              {ofScene<takesHeadingFromCamera>("an orbit, a turntable, or keys that all look straight down")});
  keys.number("elevation", camera.elevationDegrees, {-90, 90}, "Angle above the target", {kCircling});
  keys.number("distance", camera.distance, {0, 1e5}, "Distance from the target", {kCircling});
  keys.number("fov", camera.fovDegrees, kFieldOfView, "Vertical field of view",
              {ofScene<takesFovFromCamera>("an orbit, a turntable, or a key with no fov")});
  keys.number("speed", camera.degreesPerSecond, {-1e5, 1e5}, "Degrees a second of an orbit; 0 holds still",
              {ofScene<orbits>("an orbit")});
  keys.whole("turns", camera.turns, {-1000, 1000}, "Whole turns of a turntable over the clip",
             {ofScene<isTurntable>("a turntable")}, kFixesSizeOrTiming);
  keys.number("near", camera.nearPlane, {0.001, 5}, "Nothing nearer is drawn");
  keys.number("far", camera.farPlane, {10, 1e6}, "Nothing farther is drawn");
  keys.flag("follow_ground", camera.followGround, "Heights count from the ground under the camera",
            {ofScene<hasGround>("[ground]")});
  keys.list("keys", camera.keys, kMostKeyframes, "The poses that the camera passes through",
            {"time", "position", "target"}, {ofScene<hasCameraKeys>("camera.path keys")});
}

static void declareKeys(Keys& keys, VideoSettings& video) {
  keys.text("codec", video.codec, "h264, hevc, av1, vp9, prores, ffv1 or an FFmpeg encoder; by the ending if empty",
            {kVideo});
  keys.whole("crf", video.crf, {0, 63}, "Quality: lower is better and larger",
             {ofOutputs<&OutputUse::crf>("a WebP, a sequence, or a video whose codec has a quality and no max_size")},
             kFixesSizeOrTiming);
  keys.text("preset", video.preset, "Effort, by x264's names from ultrafast to veryslow",
            {ofOutputs<&OutputUse::preset>("a sequence, or a video whose codec has presets")});
  keys.other("options", &video.options, {}, "Passed to the encoder", {kVideo});
  keys.other("max_size", &video.maxSize, {1000, 1e15}, "The best quality that fits, in place of crf", {kVideo});
}

static void declareKeys(Keys& keys, CaptionSettings& caption) {
  keys.text("text", caption.text, "May hold {name}, {variant}, {frame}, {time} and any key, as in {shell.layers}");
  keys.choice("position", caption.position,
              {"top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"},
              "Where it stands in the picture");
  keys.number("size", caption.size, {0.005, 2000},
              "Text height: up to 1 a share of the picture's, above that pixels; the default is never under 8 pixels");
  keys.color("color", caption.color, "Colour of the text");
  keys.file("font", caption.font, InputFile::Kind::font, "A TrueType or OpenType file");
  keys.number("from", caption.fromSeconds, kAnyTime, "When it appears");
  keys.number("to", caption.toSeconds, kAnyTime, "When it goes");
  keys.text("slider", caption.slider, "Draws a bar that follows this key");
}

static void declareKeys(Keys& keys, CompareSettings& compare) {
  keys.number("wipe", compare.wipe, {0, 1}, "The divider's place in the wipe layout; it swings to and fro if none",
              {ofOutputs<&OutputUse::wipe>("compare --layout wipe")});
  keys.whole("columns", compare.columns, {1, 100}, "Columns of the grid layout; as square as can be if none",
             {ofOutputs<&OutputUse::grid>("compare --layout grid")}, kFixesSizeOrTiming);
  keys.flag("labels", compare.labels, "Labels each panel with what differs",
            {ofOutputs<&OutputUse::comparison>("the compare command")});
}

void declareKeys(Keys& keys, Scene& scene) {
  keys.choice("technique", scene.technique, kTechniques, "How the grass is drawn");
  keys.whole("seed", scene.seed, {0, 2147483647}, "Another seed grows another field",
             {ofScene<showsChance>("a view other than overdraw, or hills, or scattered plants")});
  keys.table("output", scene.output, "The pictures, and where they go");
  keys.table("time", scene.time, "The clip's rate and length");
  keys.table("camera", scene.camera, "The point of view");
  declareKeys(keys, scene.surroundings);
  declareKeys(keys, scene.plants);
  keys.table("video", scene.video, "The video encoder", {}, kNoLabel);
  keys.table("compare", scene.compare, "Layouts of the compare command", {}, kNoLabel);
  keys.list("caption", scene.captions, 1000, "Text over the picture", {}, {}, kNoLabel);
}

void setMeadowDefaults(Scene& scene) {
  scene.surroundings = meadowSurroundings();
  scene.camera.target = {0, 0.9, 0};
  scene.camera.elevationDegrees = 4;
  scene.camera.distance = 6;
  scene.camera.fovDegrees = 45;
  scene.camera.degreesPerSecond = 2;
  scene.camera.followGround = true;
}

Scene defaultScene(Technique technique) {
  Scene scene{.technique = technique};
  const TechniqueTraits& traits = traitsOf(technique);
  if (traits.endless) scene.camera.farPlane = 4000;
  if (traits.setDefaults != nullptr) traits.setDefaults(scene);
  return scene;
}

int64_t frameCount(const Scene& scene) {
  const TimeSettings& time = scene.time;
  if (time.frames) return *time.frames;
  return std::llround(time.duration.value_or(0) * double(time.fps.numerator) / double(time.fps.denominator));
}

static double secondsOfFrames(const TimeSettings& time, double frames) {
  return frames * double(time.fps.denominator) / double(time.fps.numerator);
}

double secondsAt(const Scene& scene, double frames) { return scene.time.start + secondsOfFrames(scene.time, frames); }

double clipSeconds(const Scene& scene) { return secondsOfFrames(scene.time, double(frameCount(scene))); }

bool showsSky(const Scene& scene) {
  const SkySettings& sky = scene.surroundings.sky;
  if (!sky.enabled || sky.visible != SkyVisibility::automatic) return sky.enabled && sky.visible == SkyVisibility::on;
  return scene.output.background == OutputSettings().background && !scene.animation.contains("output.background");
}

bool loops(const Scene& scene) {
  if (scene.time.loop == Looping::automatic) return scene.camera.path == CameraPath::turntable;
  return scene.time.loop == Looping::on;
}

double orbitDegreesAt(const Scene& scene, double seconds) {
  const auto speed = scene.animation.find("camera.speed");
  return speed == scene.animation.end() ? seconds * scene.camera.degreesPerSecond : integralOf(speed->second, seconds);
}

bool lastKeyClosesLoop(const Scene& scene) {
  const std::vector<CameraKey>& keys = scene.camera.keys;
  const double halfFrame = secondsOfFrames(scene.time, 0.5);
  return keys.size() > 1 && std::abs(keys.back().seconds - keys.front().seconds - clipSeconds(scene)) <= halfFrame &&
         keys[keys.size() - 2].seconds < keys.front().seconds + clipSeconds(scene);
}

}  // namespace sward
