#include "grass/surroundings.h"

#include <fmt/format.h>

#include <bit>
#include <numbers>

#include "core/trigonometry.h"
#include "grass/hill_shadows.h"
#include "shaders/constants/scenery.h"

namespace sward {
namespace {

// These put a mid-green blade under the default sun in the straight part of the tone curve.
constexpr double kSunGain = 1.32;
constexpr double kAmbientGain = 0.5;
constexpr double kCloudShadowMetres = 110;

// For both the back end and the host.
void bindMap(Stage& stage, const std::shared_ptr<const Texture>& map, size_t slot, shader::TextureView& view,
             shader::float2& size) {
  stage.bindings.textures[slot] = map;
  view = {map->texels.data(), uint32_t(map->width), uint32_t(map->texels.size() - 1), 0};
  size = {float(map->width), float(map->height)};
}

template <typename Make>
auto cachedMap(const Stage& stage, std::string_view use, const InputFile& file, Make make) {
  const std::shared_ptr<const GreyImage>& image = stage.pictures.grey.at(file.path);
  return stage.cache.get(
      fmt::format("{} {}", use, fmt::ptr(image.get())), image->values.size() * 4, [&] { return make(*image); }, image);
}

constexpr shader::Lattice kUnitLattice{.fraction = {}, .cellX = 0, .cellY = 0, .unused = {}, .cellsPerMetre = 1};

// The place on a lattice, among a few dozen, that costs least.
template <typename Cost>
glm::dvec2 bestCells(Cost costAt) {
  std::array<std::pair<float, int>, 96> costs{};
  const auto placeOf = [](int index) { return shader::scalar::Real2(0.37f * float(index), 0.61f * float(index % 13)); };
  for (int index = 0; index < int(costs.size()); ++index) costs[index] = {costAt(placeOf(index)), index};
  const auto best = placeOf(std::min_element(costs.begin(), costs.end())->second);
  return {best.x, best.y};
}

// Where on the hills the world's origin lies. Whatever the seed, a camera there that looks along +z stands on a
// gentle slope above a hollow, with hills beyond it.
glm::dvec2 viewpointCells(Field field) {
  field.stage.land.hills = kUnitLattice;
  return bestCells([&](shader::scalar::Real2 place) {
    const auto here = field.reliefAt(place);
    const auto riseAt = [&](float cells) { return field.reliefAt({place.x, place.y + cells}).x - here.x; };
    return 2 * std::abs(here.y) + 2 * std::abs(here.z + 0.25f) + 6 * std::abs(riseAt(0.2f) + 0.04f) +
           2 * std::abs(riseAt(0.6f) + 0.03f) + std::abs(riseAt(2) - 0.25f);
  });
}

// Likewise for the clouds' shadows: the origin is in the sun.
glm::dvec2 sunnyCells(Field field) {
  field.stage.light.cloudShadows = kUnitLattice;
  return bestCells([&](shader::scalar::Real2 place) { return field.cloudOver(place); });
}

}  // namespace

void setLandscape(Stage& stage) {
  const GroundSettings& ground = stage.scene.surroundings.ground;
  Field& field = stage.field;
  shader::Landscape& land = field.stage.land;
  land.slopeLimit = shader::kNoSlopeLimit;
  if (!ground.enabled) return;

  if (ground.maxSlopeDegrees < 90)
    land.slopeLimit = std::min(float(tanDegrees(ground.maxSlopeDegrees)), shader::kNoSlopeLimit);
  land.relief = float(ground.hills);
  land.maps = stage.lattice(ground.mapSize);
  if (!ground.densityMap.path.empty()) {
    bindMap(stage, cachedMap(stage, "density", ground.densityMap, textureOf), kDensityMapSlot, field.densityMap,
            land.densityMapSize);
  }
  if (!ground.heightMap.path.empty()) {
    const auto map =
        cachedMap(stage, "height", ground.heightMap, [](const GreyImage& image) { return HeightMap(image); });
    stage.heightMap = map;
    bindMap(stage, {map, &map->texture}, kHeightMapSlot, field.heightMap, land.heightMapSize);
    land.steepest = map->steepestPerTexel * land.heightMapSize.x * land.relief * land.maps.cellsPerMetre;
    stage.lowestGround = map->lowest * land.relief;
    stage.highestGround = map->highest * land.relief;
    return;
  }
  stage.hillShiftCells = viewpointCells(field);
  land.hills = latticeAt({}, ground.hillSize, stage.hillShiftCells);
  land.sink = field.groundAt({0.0f, 0.0f}).height;
  land.hills = stage.lattice(ground.hillSize, stage.hillShiftCells);
  land.steepest = Field::kSteepestHill * land.relief * land.hills.cellsPerMetre;
  stage.lowestGround = -land.sink;
  stage.highestGround = land.relief - land.sink;
}

void setWinds(Stage& stage) {
  const Surroundings& around = stage.scene.surroundings;
  shader::Winds& winds = stage.field.stage.winds;
  winds.direction = floats(stage.downwind({1, 0}));
  if (const GustSettings& gust = around.gust; gust.enabled) {
    // A wave that travels along `heading`, with this share of the gusts' wavelength.
    const auto travelling = [&](glm::dvec2 heading, double wavelengths) {
      const double radiansPerMetre = 2 * std::numbers::pi / (gust.wavelength * wavelengths);
      return stage.wave(stage.downwind(heading) * -radiansPerMetre, 2 * std::numbers::pi / wavelengths,
                        stage.moment.gusts);
    };
    winds.gust = travelling({1, 0}, 1);
    winds.crossGust = travelling({0.87, 0.5}, 0.37);
    winds.lull = travelling({0.8, -0.6}, 2.9);
    winds.gustNoise = stage.lattice(1.7 * gust.wavelength);
    winds.gustLean = float(gust.strength * around.wind.strength);
  }
  if (const VortexSettings& vortex = around.vortex; vortex.enabled) {
    const shader::Wave turning = stage.wave({}, std::numbers::pi / 180, stage.moment.vortex);
    winds.vortexCenter = floats(glm::dvec2(vortex.center.x, vortex.center.z) - stage.origin);
    winds.vortexLean = float(vortex.strength * around.wind.strength);
    winds.vortexRadius = float(vortex.radius);
    winds.vortexTurns = turning.turns;
    winds.vortexLagTurns = turning.lagTurns;
  }
  winds.pushes = winds.gustLean != 0 || winds.vortexLean != 0 || !around.trample.empty();
}

void setLightAndAir(Stage& stage) {
  const Surroundings& around = stage.scene.surroundings;
  const LightSettings& settings = around.light;
  shader::Light& light = stage.field.stage.light;
  const double level = cosDegrees(settings.elevationDegrees);
  light.toSun = floats(glm::dvec3(level * sinDegrees(settings.azimuthDegrees), sinDegrees(settings.elevationDegrees),
                                  level * cosDegrees(settings.azimuthDegrees)));
  light.sun = linearFloats(settings.color, kSunGain * settings.intensity * settings.exposure);
  if (stage.scene.output.view != View::color) return;

  if (settings.enabled) {
    light.enabled = 1;
    light.ambient = linearFloats(settings.ambientColor, kAmbientGain * settings.ambient * settings.exposure);
    light.toonBands = settings.style == LightStyle::toon ? float(settings.bands) : 0;
    light.translucency = float(settings.translucency);
    light.sheen = float(settings.sheen);
    if (around.sky.enabled && around.sky.clouds > 0) {
      light.cloudShadows = stage.lattice(kCloudShadowMetres, sunnyCells(stage.field));
      light.cloudDarkness = float(settings.cloudShadows);
    }
    if (settings.shadows) setHillShadows(stage);
  }

  shader::Air& air = stage.field.stage.air;
  const SkySettings& sky = around.sky;
  air.zenith = floats(sky.enabled ? sky.zenithColor : stage.scene.output.background);
  air.horizon = floats(sky.enabled ? sky.horizonColor : stage.scene.output.background);
  air.sunColor = floats(settings.color);
  air.glow = sky.enabled ? float(sky.glow) : 0;
  air.cloudCover = float(sky.clouds);
  air.fogPerMetre = around.fog.enabled ? float(1 / around.fog.distance) : 0;
  air.hazeAlpha = sky.enabled ? 1 : float(stage.scene.output.background.alpha);
  air.fogTint = floats(around.fog.tint);
}

Draw skyDraw(const Stage& stage) {
  const SkySettings& sky = stage.scene.surroundings.sky;
  shader::SkyConstants constants{};
  constants.cloudColor = floats(sky.cloudColor);
  constants.shadeColor = floats(sky.cloudShadeColor);
  Draw draw = stage.draw(Program::sky, constants);
  draw.depth = Depth::test;
  return draw;
}

}  // namespace sward
