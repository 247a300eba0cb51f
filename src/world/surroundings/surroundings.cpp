#include "world/surroundings/surroundings.h"

#include <bit>
#include <numbers>

#include "core/trigonometry.h"
#include "shaders/constants/scenery.h"
#include "world/surroundings/hill_shadows.h"

namespace sward {
namespace {

// These put a mid-green blade under the default sun in the straight part of the tone curve.
constexpr double kSunGain = 1.32;
constexpr double kAmbientGain = 0.5;
constexpr double kCloudShadowMetres = 110;

// For both the back end and the host.
void bindMap(DrawContext& context, const std::shared_ptr<const Texture>& map, size_t slot, shader::TextureView& view,
             shader::float2& size) {
  context.bindings.textures[slot] = map;
  view = viewOf(*map);
  size = {float(map->width), float(map->height)};
}

Texture densityMapOf(const std::shared_ptr<const GreyImage>& image) { return textureOf(*image); }
HeightMap heightMapOf(const std::shared_ptr<const GreyImage>& image) { return HeightMap(*image); }

template <auto make>
auto cachedMap(const DrawContext& context, const InputFile& file) {
  const std::shared_ptr<const GreyImage>& image = context.pictures.grey.at(file.path);
  return context.cache.get<make>(image->values.size() * 4, image);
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
  field.perPass.land.hills = kUnitLattice;
  return bestCells([&](shader::scalar::Real2 place) {
    const auto here = field.reliefAt(place);
    const auto riseAt = [&](float cells) { return field.reliefAt({place.x, place.y + cells}).x - here.x; };
    return 2 * std::abs(here.y) + 2 * std::abs(here.z + 0.25f) + 6 * std::abs(riseAt(0.2f) + 0.04f) +
           2 * std::abs(riseAt(0.6f) + 0.03f) + std::abs(riseAt(2) - 0.25f);
  });
}

// Likewise for the clouds' shadows: the origin is in the sun.
glm::dvec2 sunnyCells(Field field) {
  field.perPass.light.cloudShadows = kUnitLattice;
  return bestCells([&](shader::scalar::Real2 place) { return field.cloudOver(place); });
}

}  // namespace

void setLandscape(DrawContext& context) {
  const GroundSettings& ground = context.scene.surroundings.ground;
  Field& field = context.field;
  shader::Landscape& land = field.perPass.land;
  land.slopeLimit = shader::kNoSlopeLimit;
  if (!ground.enabled) return;

  if (ground.maxSlopeDegrees < 90)
    land.slopeLimit = std::min(float(tanDegrees(ground.maxSlopeDegrees)), shader::kNoSlopeLimit);
  land.relief = float(ground.hills);
  land.maps = context.lattice(ground.mapSize);
  if (!ground.densityMap.path.empty()) {
    bindMap(context, cachedMap<densityMapOf>(context, ground.densityMap), slot::densityMap, field.densityMap,
            land.densityMapSize);
  }
  if (!ground.heightMap.path.empty()) {
    const auto map = cachedMap<heightMapOf>(context, ground.heightMap);
    context.heightMap = map;
    bindMap(context, {map, &map->texture}, slot::heightMap, field.heightMap, land.heightMapSize);
    land.steepest = map->steepestPerTexel * land.heightMapSize.x * land.relief * land.maps.cellsPerMetre;
    context.lowestGround = map->lowest * land.relief;
    context.highestGround = map->highest * land.relief;
    return;
  }
  context.hillShiftCells = viewpointCells(field);
  land.hills = latticeAt({}, ground.hillSize, context.hillShiftCells);
  land.sink = field.groundAt({0.0f, 0.0f}).height;
  land.hills = context.lattice(ground.hillSize, context.hillShiftCells);
  land.steepest = Field::kSteepestHill * land.relief * land.hills.cellsPerMetre;
  context.lowestGround = -land.sink;
  context.highestGround = land.relief - land.sink;
}

void setWinds(DrawContext& context) {
  const Surroundings& around = context.scene.surroundings;
  shader::Winds& winds = context.field.perPass.winds;
  winds.direction = floats(context.downwind({1, 0}));
  if (const GustSettings& gust = around.gust; gust.enabled) {
    // A wave that travels along `heading`, with this share of the gusts' wavelength.
    const auto travelling = [&](glm::dvec2 heading, double wavelengths) {
      const double radiansPerMetre = 2 * std::numbers::pi / (gust.wavelength * wavelengths);
      return context.wave(context.downwind(heading) * -radiansPerMetre, 2 * std::numbers::pi / wavelengths,
                          context.moment.gusts);
    };
    winds.gust = travelling({1, 0}, 1);
    winds.crossGust = travelling({0.87, 0.5}, 0.37);
    winds.lull = travelling({0.8, -0.6}, 2.9);
    winds.gustNoise = context.lattice(1.7 * gust.wavelength);
    winds.gustLean = float(gust.strength * around.wind.strength);
  }
  if (const VortexSettings& vortex = around.vortex; vortex.enabled) {
    const shader::Wave turning = context.wave({}, std::numbers::pi / 180, context.moment.vortex);
    winds.vortexCenter = floats(glm::dvec2(vortex.center.x, vortex.center.z) - context.origin);
    winds.vortexLean = float(vortex.strength * around.wind.strength);
    winds.vortexRadius = float(vortex.radius);
    winds.vortexTurns = turning.turns;
    winds.vortexLagTurns = turning.lagTurns;
  }
  winds.pushes = winds.gustLean != 0 || winds.vortexLean != 0 || !around.trample.empty();
}

void setLightAndAir(DrawContext& context) {
  const Surroundings& around = context.scene.surroundings;
  const LightSettings& settings = around.light;
  shader::Light& light = context.field.perPass.light;
  const double level = cosDegrees(settings.elevationDegrees);
  light.toSun = floats(glm::dvec3(level * sinDegrees(settings.azimuthDegrees), sinDegrees(settings.elevationDegrees),
                                  level * cosDegrees(settings.azimuthDegrees)));
  light.sun = linearFloats(settings.color, kSunGain * settings.intensity * settings.exposure);
  if (context.scene.output.view != View::color) return;

  if (settings.enabled) {
    light.enabled = 1;
    light.ambient = linearFloats(settings.ambientColor, kAmbientGain * settings.ambient * settings.exposure);
    light.toonBands = settings.style == LightStyle::toon ? float(settings.bands) : 0;
    light.translucency = float(settings.translucency);
    light.sheen = float(settings.sheen);
    if (around.sky.enabled && around.sky.clouds > 0) {
      light.cloudShadows = context.lattice(kCloudShadowMetres, sunnyCells(context.field));
      light.cloudDarkness = float(settings.cloudShadows);
    }
    if (settings.shadows) setHillShadows(context);
  }

  shader::Air& air = context.field.perPass.air;
  const SkySettings& sky = around.sky;
  air.zenith = floats(sky.enabled ? sky.zenithColor : context.scene.output.background);
  air.horizon = floats(sky.enabled ? sky.horizonColor : context.scene.output.background);
  air.sunColor = floats(settings.color);
  air.glow = sky.enabled ? float(sky.glow) : 0;
  air.cloudCover = float(sky.clouds);
  air.fogPerMetre = around.fog.enabled ? float(1 / around.fog.distance) : 0;
  air.hazeAlpha = sky.enabled ? 1 : float(context.scene.output.background.alpha);
  air.fogTint = floats(around.fog.tint);
}

Draw skyDraw(const DrawContext& context) {
  const SkySettings& sky = context.scene.surroundings.sky;
  shader::SkyConstants constants{};
  constants.cloudColor = floats(sky.cloudColor);
  constants.shadeColor = floats(sky.cloudShadeColor);
  Draw draw = context.draw(Program::sky, constants);
  draw.depth = Depth::test;
  return draw;
}

}  // namespace sward
