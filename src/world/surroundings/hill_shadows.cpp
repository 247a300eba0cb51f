#include "world/surroundings/hill_shadows.h"

#include <tbb/parallel_for.h>

#include <bit>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/trigonometry.h"

// Each row of a cascade is swept once from the sun's side, carrying the top of the shadow down as it goes. So every
// ridge counts, however thin or far, for the price of one height a texel.

namespace sward {
namespace {

constexpr int kCascadeSide = 128;
constexpr int kLargestCascadeSide = 2048;
constexpr int kCoarserBy = 4;
constexpr double kTexelsAHill = 48;
// Of the ground beyond a cascade's edge.
constexpr int kStepsOutside = 96;

// The slopes of the sun's lower and upper edges. It is drawn wider than it is, which hides the map's texels.
glm::dvec2 sunSlopes(double elevationDegrees) {
  const double slope = tanDegrees(std::min(elevationDegrees, 89.9)), spread = 0.1 * slope + 0.003;
  return {slope - spread, slope + spread};
}

// All that the map follows from, besides the ground itself.
struct Sweep {
  glm::dvec2 center{};
  glm::dvec2 towardSun{};
  glm::dvec2 slopes{};
  std::array<double, 3> texelMetres{};
  std::array<int, 3> sides{kCascadeSide, kCascadeSide, kCascadeSide};
  double extent = INFINITY;  // beyond it no ground is drawn, so none casts
  double farthest = 0;       // from which a shadow can come
  double relief = 0;

  glm::dvec2 sideways() const { return {-towardSun.y, towardSun.x}; }
  int firstRow(size_t cascade) const { return cascade == 0 ? 0 : firstRow(cascade - 1) + sides[cascade - 1]; }
  bool operator==(const Sweep&) const = default;
};

Sweep sweepFor(const DrawContext& context) {
  const Surroundings& around = context.scene.surroundings;
  Sweep sweep{.towardSun = {sinDegrees(around.light.azimuthDegrees), cosDegrees(around.light.azimuthDegrees)},
              .slopes = sunSlopes(around.light.elevationDegrees),
              .relief = context.highestGround - context.lowestGround};
  if (!context.endless()) sweep.extent = context.scene.plants.terrain.extent;
  sweep.farthest =
      std::min(sweep.relief / sweep.slopes.x, context.endless() ? context.scene.camera.farPlane : 3 * sweep.extent);

  double texel = around.ground.hillSize / kTexelsAHill;
  double span = texel * kCascadeSide;
  if (context.heightMap) {
    const Texture& map = context.heightMap->texture;
    texel = around.ground.mapSize / map.width;
    span = std::min(texel * glm::length(glm::dvec2(map.width, map.height)), 3 * sweep.extent);
  } else if (!context.endless()) {
    span = 3 * sweep.extent;
  } else {
    // By whole texels of every cascade, so that shadows hold still as the camera moves.
    const double step = texel * kCoarserBy * kCoarserBy;
    for (const glm::dvec2 axis : {sweep.towardSun, sweep.sideways()})
      sweep.center += axis * (step * std::round(glm::dot(context.eyeInWorld(), axis) / step));
  }
  sweep.sides[0] = int(std::clamp<double>(std::round(span / texel), kCascadeSide, kLargestCascadeSide));
  const double across = std::max(span, texel) / kCascadeSide;
  sweep.texelMetres = {across * kCascadeSide / sweep.sides[0], across * kCoarserBy, across * kCoarserBy * kCoarserBy};
  return sweep;
}

// The shape of the ground.
struct Relief {
  int seed = 0;
  float height = 0;
  double hillSize = 0;
  glm::dvec2 hillShiftCells{};
  double mapSize = 0;
  std::shared_ptr<const HeightMap> map{};

  bool operator==(const Relief&) const = default;
};

// The ground as seen from the sweep's centre, so that the map does not depend on where the context's origin was.
Field fieldFor(const Relief& relief, const Sweep& sweep) {
  Field field = seededField(relief.seed);
  shader::Landscape& land = field.perPass.land;
  land.relief = relief.height;
  land.hills = latticeAt(sweep.center, relief.hillSize, relief.hillShiftCells);
  land.maps = latticeAt(sweep.center, relief.mapSize);
  if (relief.map) {
    field.heightMap = viewOf(relief.map->texture);
    land.heightMapSize = {float(relief.map->texture.width), float(relief.map->texture.height)};
  }
  return field;
}

void sweepRow(Field field, const Sweep& sweep, size_t cascade, int row, uint32_t* texels) {
  const int side = sweep.sides[cascade];
  const double texel = sweep.texelMetres[cascade], middle = (side - 1) / 2.0;
  const shader::Landscape& land = field.perPass.land;
  glm::dvec2 tops(-INFINITY);
  const auto passOver = [&](double along, double stepOn) {
    const glm::dvec2 place = sweep.towardSun * along + sweep.sideways() * ((row - middle) * texel);
    const shader::scalar::Real2 at(floats(place));
    const double height = land.relief * (land.heightMapSize.x > 0 ? field.mappedHeight(at) : field.reliefAt(at).x);
    const glm::dvec2 shadow = glm::max(tops - height, -sweep.relief);
    if (std::max(std::abs(place.x), std::abs(place.y)) <= sweep.extent) tops = glm::max(tops, height);
    tops -= sweep.slopes * stepOn;
    return shadow;
  };
  // Steps grow with the square of their number, so that the nearest are the finest.
  const auto outside = [&](int step) {
    return (middle + 1) * texel + sweep.farthest * step * step / (kStepsOutside * kStepsOutside);
  };
  for (int step = kStepsOutside; step > 0; --step) passOver(outside(step), outside(step) - outside(step - 1));
  passOver(outside(0), texel);
  for (int column = side - 1; column >= 0; --column) {
    const glm::dvec2 shadow = passOver((column - middle) * texel, texel);
    texels[column] = std::bit_cast<uint32_t>(float(shadow.y));
    texels[side + column] = std::bit_cast<uint32_t>(float(shadow.x));
  }
}

Texture shadowHeights(const Relief& relief, const Sweep& sweep) {
  const Field field = fieldFor(relief, sweep);
  Texture map{.width = 2 * sweep.sides[0], .height = sweep.firstRow(sweep.sides.size()), .format = Format::r32f};
  map.texels.resize(size_t(map.width) * map.height);
  for (size_t cascade = 0; cascade < sweep.sides.size(); ++cascade) {
    tbb::parallel_for(0, sweep.sides[cascade], [&](int row) {
      sweepRow(field, sweep, cascade, row, &map.texels[size_t(sweep.firstRow(cascade) + row) * map.width]);
    });
  }
  return map;
}

}  // namespace

void setHillShadows(DrawContext& context) {
  const Sweep sweep = sweepFor(context);
  if (sweep.relief == 0 || sweep.slopes.x > context.field.perPass.land.steepest) return;
  const GroundSettings& ground = context.scene.surroundings.ground;
  const Relief relief{.seed = context.scene.seed,
                      .height = context.field.perPass.land.relief,
                      .hillSize = ground.hillSize,
                      .hillShiftCells = context.hillShiftCells,
                      .mapSize = ground.mapSize,
                      .map = context.heightMap};
  context.bindings.textures[slot::hillShadowMap] =
      context.cache.get<shadowHeights>(size_t{8} * sweep.sides[0] * sweep.firstRow(sweep.sides.size()), relief, sweep);

  const auto cascade = [&](size_t index) {
    return shader::HillShadowCascade{.texelsPerMetre = float(1 / sweep.texelMetres[index]),
                                     .side = float(sweep.sides[index]),
                                     .firstRow = float(sweep.firstRow(index)),
                                     .reach = float(sweep.texelMetres[index] * (sweep.sides[index] - 1) / 2)};
  };
  context.field.perPass.light.hillShadows = {.fine = cascade(0),
                                             .middle = cascade(1),
                                             .coarse = cascade(2),
                                             .center = floats(sweep.center - context.origin),
                                             .towardSun = floats(sweep.towardSun),
                                             .unused = {},
                                             .enabled = 1};
}

}  // namespace sward
