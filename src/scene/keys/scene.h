#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/anchor.h"
#include "core/color.h"
#include "core/image.h"
#include "core/rational.h"
#include "scene/keys/keys.h"
#include "scene/keys/surroundings.h"
#include "scene/keys/techniques.h"

namespace sward {

constexpr int kMostFrames = 10'000'000;
constexpr size_t kMostKeyframes = 10'000;

struct ViewTraits {
  std::string_view name{};
  bool showsColors = true;  // the others count cost, and draw every layer
  bool showsShapes = true;  // it leaves out what a program discards
};

// The one list of views. shade() in shaders/library/views.hlsl draws each.
#define SWARD_FOR_EACH_VIEW(ROW)                            \
  ROW(color, .showsColors = true)                           \
  ROW(heat, .showsColors = false)                           \
  ROW(overdraw, .showsColors = false, .showsShapes = false) \
  ROW(wireframe, .showsColors = true)                       \
  ROW(lod, .showsColors = true)

#define SWARD_NAME_VIEW(view, ...) view,
#define SWARD_DESCRIBE_VIEW(view, ...) ViewTraits{.name = #view, __VA_ARGS__},
enum class View { SWARD_FOR_EACH_VIEW(SWARD_NAME_VIEW) };
inline constexpr std::array kViews{SWARD_FOR_EACH_VIEW(SWARD_DESCRIBE_VIEW)};

constexpr const ViewTraits& traitsOf(View view) { return kViews[size_t(view)]; }

struct OutputSettings {
  std::vector<std::string> paths{};  // with placeholders; loading fills in the default
  int width = 1920;
  int height = 1080;
  int samples = 4;
  int supersample = 1;
  int still = 0;
  View view = View::color;
  Color background{0.05, 0.085, 0.07};  // "transparent" is {0, 0, 0, 0}
};

enum class Looping { automatic, on, off };

struct TimeSettings {
  Rational fps{30, 1};
  std::optional<double> duration = 5;  // exactly one of these two is set; see frameCount()
  std::optional<int> frames{};
  double start = 0;
  Looping loop = Looping::automatic;  // see loops()
  double shutter = 0;
};

enum class CameraPath { orbit, turntable, keys };
enum class Ease { smooth, linear, in, out, inOut };

struct CameraKey {
  double seconds = 0;
  glm::dvec3 position{0, 2, -10};
  glm::dvec3 target{0, 1, 0};
  std::optional<double> fovDegrees{};  // unset: the camera's
  double rollDegrees = 0;
  Ease ease = Ease::smooth;  // of the move from this key to the next
};

struct CameraSettings {
  CameraPath path = CameraPath::orbit;
  glm::dvec3 target{0, 1, 0};
  double azimuthDegrees = 0;
  double elevationDegrees = 22;
  double distance = 20;
  double fovDegrees = 55;
  double degreesPerSecond = 8;
  int turns = 1;
  double nearPlane = 0.1;
  double farPlane = 500;
  bool followGround = false;  // heights count from the ground under the camera
  std::vector<CameraKey> keys{};
};

struct VideoSettings {
  std::string codec{};  // empty: by the output's ending
  int crf = 20;
  std::string preset = "veryfast";
  std::map<std::string, std::string> options{};
  ByteSize maxSize{};
};

struct CaptionSettings {
  static constexpr double kUsualSize = 0.045;

  std::string text{};  // with placeholders
  Anchor position = Anchor::bottom;
  double size = kUsualSize;  // see heightInPixels()
  Color color{1, 1, 1};
  InputFile font{};
  std::optional<double> fromSeconds{};
  std::optional<double> toSeconds{};
  std::string slider{};  // a key, or empty; see sliderShare()

  double heightInPixels(int pictureHeight) const {
    if (size == kUsualSize) return std::max(size * pictureHeight, kSmallestLegiblePixels);
    return size <= 1 ? size * pictureHeight : size;
  }
  bool showsAt(double seconds) const {
    return (!fromSeconds || seconds >= *fromSeconds) && (!toSeconds || seconds < *toSeconds);
  }
};

struct CompareSettings {
  std::optional<double> wipe{};
  std::optional<int> columns{};
  bool labels = true;
};

// One key of [animate].
struct Track {
  struct Point {
    double seconds = 0;
    std::array<double, 3> value{};  // a number uses the first
  };
  std::vector<Point> points{};  // at least one, in order of time
};

// One variant of a scene, with every default filled in.
struct Scene {
  Technique technique = Technique::shell;
  int seed = 1;
  OutputSettings output{};
  TimeSettings time{};
  CameraSettings camera{};
  Plants plants{};
  Surroundings surroundings{};
  VideoSettings video{};
  std::vector<CaptionSettings> captions{};
  CompareSettings compare{};
  std::map<std::string, Track> animation{};  // by key
};

void declareKeys(Keys& keys, Scene& scene);

// What the one line `technique = "..."` means.
Scene defaultScene(Technique technique);

int64_t frameCount(const Scene& scene);
// start + frames / fps
double secondsAt(const Scene& scene, double frames);
// frameCount / fps, which is also a loop's period.
double clipSeconds(const Scene& scene);
// Whether the sky stands in place of the background. One that does not still colours the haze and casts shadows.
bool showsSky(const Scene& scene);

bool loops(const Scene& scene);
// How far an orbit has turned since time 0.
double orbitDegreesAt(const Scene& scene, double seconds);
// The last camera key comes one period after the first, to the nearest frame.
bool lastKeyClosesLoop(const Scene& scene);

}  // namespace sward
