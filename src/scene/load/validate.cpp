#include "scene/load/validate.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <set>

#include "core/error.h"
#include "scene/keys/animation.h"
#include "scene/print/lookup.h"
#include "scene/print/placeholders.h"

namespace sward {
namespace {

using Conflicts = std::vector<Conflict>;

bool checkLength(const Scene& scene, Conflicts& conflicts) {
  const int64_t frames = frameCount(scene);
  if (frames >= 1 && frames <= kMostFrames) return true;
  const std::string problem =
      frames < 1 ? "less than one frame" : fmt::format("{} frames, but the limit is {}", frames, kMostFrames);
  conflicts.push_back(
      {{"time.duration", "time.fps"},
       fmt::format("time.duration is {}, which at {} fps is {}",
                   plainText(numberValue(scene.time.duration.value_or(0))), keyText(scene, "time.fps"), problem)});
  return false;
}

void checkLoopingOrbit(const Scene& scene, Conflicts& conflicts) {
  constexpr double kUnseenDegrees = 0.05;
  const double period = clipSeconds(scene);
  const double degrees = orbitDegreesAt(scene, scene.time.start + period) - orbitDegreesAt(scene, scene.time.start);
  if (std::abs(std::remainder(degrees, 360)) <= kUnseenDegrees) return;
  conflicts.push_back(
      {{"time.loop", "camera.speed"},
       fmt::format("time.loop is true, but the orbit turns {:.6g} degrees in the clip and does not close; "
                   "set camera.speed to 0 or {:.6g}, or camera.path to \"turntable\"",
                   degrees, 360 / period)});
}

void checkLoopingKeys(const Scene& scene, Conflicts& conflicts) {
  const CameraKey &first = scene.camera.keys.front(), &last = scene.camera.keys.back();
  const double period = clipSeconds(scene), span = last.seconds - first.seconds;
  const double fov = scene.camera.fovDegrees;
  const bool samePose = first.position == last.position && first.target == last.target &&
                        first.fovDegrees.value_or(fov) == last.fovDegrees.value_or(fov) &&
                        std::remainder(last.rollDegrees - first.rollDegrees, 360) == 0;
  if (lastKeyClosesLoop(scene) ? samePose : span < period) return;
  conflicts.push_back({{"time.loop", "camera.keys"},
                       fmt::format("time.loop is true, but camera.keys span {:.6g} s of a {:.6g} s clip; end them "
                                   "sooner, or end the clip on a key that repeats the first",
                                   span, period)});
}

template <typename Keyframe>
void checkTimesRise(const std::vector<Keyframe>& keyframes, const std::string& path, Conflicts& conflicts) {
  constexpr double kShortestStepSeconds = 1e-6;
  for (size_t index = 1; index < keyframes.size(); ++index) {
    const double before = keyframes[index - 1].seconds, seconds = keyframes[index].seconds;
    if (seconds - before >= kShortestStepSeconds) continue;
    const std::string key = fmt::format("{}.{}.time", path, index);
    conflicts.push_back(
        {{key, path}, fmt::format("{} is {}, but must be later than the key before, at {}", key, seconds, before)});
  }
}

void checkCamera(const Scene& scene, bool lengthKnown, Conflicts& conflicts) {
  const CameraSettings& camera = scene.camera;
  const bool looping = lengthKnown && loops(scene);
  if (camera.path == CameraPath::orbit && looping) checkLoopingOrbit(scene, conflicts);
  if (camera.path != CameraPath::keys) return;
  if (camera.keys.empty()) {
    return conflicts.push_back({{"camera.path"}, "camera.path is \"keys\", but there are no [[camera.keys]]"});
  }
  checkTimesRise(camera.keys, "camera.keys", conflicts);
  for (size_t index = 0; index < camera.keys.size(); ++index) {
    if (camera.keys[index].position != camera.keys[index].target) continue;
    const std::string key = fmt::format("camera.keys.{}.target", index);
    conflicts.push_back({{key}, key + " is where the camera stands, so it looks nowhere"});
  }
  if (looping) checkLoopingKeys(scene, conflicts);
}

void checkShell(const ShellSettings& shell, bool layersMove, Conflicts& conflicts) {
  constexpr double kMostRowsOfFins = 20'000;
  if (shell.onlyLayer && *shell.onlyLayer >= shell.layers && !layersMove) {
    conflicts.push_back(
        {{"shell.only_layer", "shell.layers"},
         fmt::format("shell.only_layer is {}, but the {} layers count from 0", *shell.onlyLayer, shell.layers)});
  }
  if (const double rows = 2 * shell.extent / shell.cellSize; shell.fins && rows > kMostRowsOfFins) {
    conflicts.push_back(
        {{"shell.fins"},
         fmt::format(
             "shell.fins would need {:.0f} rows, but the limit is {}; lower shell.extent or raise shell.cell_size",
             rows, kMostRowsOfFins)});
  }
}

void checkMeadow(const MeadowSettings& meadow, Conflicts& conflicts) {
  constexpr double kMostInAll = 20'000;
  for (size_t index = 0; index < meadow.kinds.size(); ++index) {
    const double density = meadow.kinds[index].density * meadow.density;
    if (density <= kMostPlantsASquareMetre) continue;
    conflicts.push_back(
        {{"meadow.density"},
         fmt::format("meadow.density gives meadow.kinds.{} {:.0f} plants a square metre, but the limit is {}", index,
                     density, kMostPlantsASquareMetre)});
  }
  const double total = crowdingOf(meadow);
  if (total <= kMostInAll) return;
  conflicts.push_back(
      {{"meadow.detail", "meadow.density", "meadow.kinds"},
       fmt::format("the meadow's plants a square metre, times meadow.detail squared, are {:.0f}, but the limit is {}",
                   total, kMostInAll)});
}

double areaOfDisc(double radius) { return std::numbers::pi * radius * radius; }

void checkHybrid(const Plants& plants, Conflicts& conflicts) {
  if (!plants.hybrid.fadeDistance) return;
  const double density = densityOf(plants.hybrid.blades), side = 2 * plants.terrain.extent;
  const double count = density * std::min(areaOfDisc(*plants.hybrid.fadeDistance), side * side);
  if (density <= kMostPlantsASquareMetre && count <= kMostPlants) return;
  conflicts.push_back({{"hybrid.fade", "hybrid.count"},
                       fmt::format("hybrid.count over hybrid.radius is {:.0f} blades a square metre, and {:.0f} within "
                                   "hybrid.fade, but the limits are {} and 20 million",
                                   density, count, kMostPlantsASquareMetre)});
}

void checkPlants(const Scene& scene, bool layersMove, Conflicts& conflicts) {
  if (scene.technique == Technique::shell) checkShell(scene.plants.shell, layersMove, conflicts);
  if (scene.technique == Technique::hybrid) checkHybrid(scene.plants, conflicts);
  if (scene.technique == Technique::meadow) checkMeadow(scene.plants.meadow, conflicts);
}

// The same limits, at each time in the clip at which a track that bears on them turns.
void checkAnimatedPlants(const Scene& scene, Conflicts& conflicts) {
  const double end = secondsAt(scene, double(frameCount(scene) - 1));
  std::map<std::string, Track> tracks;
  std::set<double> times;
  for (const auto& [key, track] : scene.animation) {
    if (!below(keyText(scene, "technique"), key) && key != "terrain.extent") continue;
    tracks.emplace(key, track);
    for (const Track::Point& point : track.points)
      times.insert(std::max(scene.time.start, std::min(point.seconds, end)));
  }
  Scene moved{.technique = scene.technique, .plants = scene.plants};
  for (auto time = times.begin(); time != times.end() && conflicts.empty(); ++time) {
    animate(moved, tracks, *time);
    checkPlants(moved, tracks.contains("shell.layers") || tracks.contains("shell.only_layer"), conflicts);
    for (Conflict& conflict : conflicts) conflict.message = fmt::format("at time {:g}, {}", *time, conflict.message);
  }
}

// Blames the key for the InputError that `attempt` throws.
template <typename Attempt>
void blame(const std::string& key, Conflicts& conflicts, const Attempt& attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    conflicts.push_back({{key}, fmt::format("{}: {}", key, error.what())});
  }
}

void checkCaptions(const Variant& variant, Conflicts& conflicts) {
  const Scene& scene = variant.scene;
  for (size_t index = 0; index < scene.captions.size(); ++index) {
    const CaptionSettings& caption = scene.captions[index];
    const std::string path = fmt::format("caption.{}", index);
    blame(path + ".text", conflicts, [&] { expandCaption(caption.text, variant, scene, 0); });
    if (!caption.slider.empty()) blame(path + ".slider", conflicts, [&] { sliderShare(scene, caption.slider); });
    if (caption.fromSeconds && caption.toSeconds && *caption.toSeconds <= *caption.fromSeconds) {
      conflicts.push_back({{path + ".to"},
                           fmt::format("{}.to is {}, but must be later than its from, {}", path, *caption.toSeconds,
                                       *caption.fromSeconds)});
    }
  }
}

}  // namespace

std::vector<Conflict> conflictsIn(const Variant& variant) {
  const Scene& scene = variant.scene;
  Conflicts conflicts;
  checkCamera(scene, checkLength(scene, conflicts), conflicts);
  checkCaptions(variant, conflicts);
  checkPlants(scene, scene.animation.contains("shell.layers"), conflicts);
  if (!variant.provenance->stamped) checkAnimatedPlants(scene, conflicts);
  for (size_t index = 0; index < scene.surroundings.trample.size(); ++index) {
    checkTimesRise(scene.surroundings.trample[index].keys, fmt::format("trample.{}.keys", index), conflicts);
  }
  for (const std::string& path : scene.output.paths)
    blame("output.path", conflicts, [&] { expandPath(path, variant); });
  // A list may have lost the entry that a track moves.
  for (const auto& track : scene.animation)
    blame("animate." + track.first, conflicts, [&] { keyText(scene, track.first); });
  return conflicts;
}

void migrateStampedHybrid(Plants& plants) {
  Conflicts conflicts;
  checkHybrid(plants, conflicts);
  if (conflicts.empty()) return;
  const double drawn =
      std::min(kMostPlantsASquareMetre - 1, (kMostPlants - 1) / areaOfDisc(*plants.hybrid.fadeDistance));
  plants.hybrid.blades.radius = std::sqrt(plants.hybrid.blades.count / (drawn * std::numbers::pi));
}

}  // namespace sward
