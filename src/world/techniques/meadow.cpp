#include <numbers>

#include "shaders/constants/meadow.h"
#include "world/techniques/ground.h"
#include "world/techniques/techniques.h"

namespace sward::shader::scalar {

struct StalkField : Field {
#include "shaders/shared/stalk_curve.hlsl"
};

}  // namespace sward::shader::scalar

namespace sward {
namespace {

static_assert(shader::kNoHead == uint32_t(Head::none) && shader::kSeedHead == uint32_t(Head::seed));

// The full density reaches out to where a pixel is this wide, so that detail follows the output's size.
constexpr double kFullDensityPixelMetres = 0.0084;
// Below this reach, which is that of 1080p, it falls more slowly, so that a small preview looks like the real thing.
constexpr double kUsualThinning = 10.95;
// A blade loses half its segments once it is this many pixels tall.
constexpr std::array<double, 3> kCoarsenAtPixels{130, 44, 15};
constexpr int kFinestSegments = 8;
constexpr double kGrowthMetres = 75;
constexpr double kDriftMetres = 9;

double thinningDistance(const DrawContext& context) {
  const double distance = kFullDensityPixelMetres / context.field.perPass.camera.metresPerPixel;
  return context.scene.plants.meadow.detail * std::max(distance, std::sqrt(distance * kUsualThinning));
}

shader::Sward swardOf(const DrawContext& context) {
  const MeadowSettings& meadow = context.scene.plants.meadow;
  return {.patches = context.lattice(kGrowthMetres, {0.4, 0.7}),
          .stripes =
              meadow.stripeWidth > 0 ? context.wave({std::numbers::pi / meadow.stripeWidth, 0}, 0, {}) : shader::Wave{},
          .dryColor = floats(meadow.dryColor),
          .dryness = float(meadow.dryness)};
}

shader::StalkConstants stalksOf(const DrawContext& context, const KindSettings& kind) {
  const MeadowSettings& meadow = context.scene.plants.meadow;
  const WindSettings& wind = context.scene.surroundings.wind;
  const double height = kind.height * meadow.height;
  const auto distanceAt = [&](double pixels) {
    return float(height / (pixels * context.field.perPass.camera.metresPerPixel));
  };
  return {.placement = {},
          .sward = swardOf(context),
          .clumps = context.lattice(meadow.clumpSize),
          .drifts = context.lattice(kDriftMetres),
          .coarsenAt = {distanceAt(kCoarsenAtPixels[0]), distanceAt(kCoarsenAtPixels[1]),
                        distanceAt(kCoarsenAtPixels[2]), 0},
          .rootColor = floats(kind.rootColor),
          .height = float(height),
          .tipColor = floats(kind.tipColor),
          .width = float(kind.width),
          .headColor = floats(kind.headColor),
          .headSize = float(kind.headSize),
          .eyeColor = floats(kind.eyeColor),
          .head = uint32_t(kind.head),
          .lean = float(kind.lean),
          .pliancy = float(1 / kind.stiffness),
          .clumping = float(kind.clumping),
          .patchiness = float(kind.patchiness),
          .swayTurns = {context.windWave({}, 2.3).turns, context.windWave({}, 5.9).turns},
          .breeze = float(0.05 * wind.strength / kind.stiffness),
          .segments = 0,
          .unused = {},
          .band = 0};
}

using Bands = std::array<std::vector<Draw>, kCoarsenAtPixels.size() + 1>;

void addKind(const DrawContext& context, const KindSettings& kind, uint32_t number, Bands& bands) {
  const MeadowSettings& meadow = context.scene.plants.meadow;
  shader::StalkConstants stalks = stalksOf(context, kind);
  const float longest =
      shader::scalar::StalkField::kLongestStalk * stalks.height + 1.5f * stalks.headSize + 2 * stalks.width;
  const Patches patches{.density = kind.density * meadow.density,
                        .fade = fadeOut(0.5 * meadow.distance, meadow.distance),
                        .thinningDistance = thinningDistance(context),
                        .kind = number};
  const std::array bandStarts{0.0f, stalks.coarsenAt.x, stalks.coarsenAt.y, stalks.coarsenAt.z};
  const std::vector<Planting> plantings = growInBands(context, patches, {longest, longest}, bandStarts);
  for (uint32_t band = 0; band < plantings.size(); ++band) {
    // Shadows are too blurred to show the finest segments.
    const int segments = std::max(kFinestSegments >> (band + (context.castsShadows ? 1 : 0)), 1);
    stalks.placement = plantings[band].placement;
    stalks.segments = float(segments);
    stalks.band = band;
    if (kind.head != Head::none) plantings[band].addTo(bands[band], context.draw(Program::head, stalks));
    Draw draw = context.draw(Program::stalk, stalks);
    draw.vertexCount = (context.castsShadows ? 4 : 2) * (segments + 1);
    plantings[band].addTo(bands[band], std::move(draw));
  }
}

void addTurf(const DrawContext& context, Draws& draws) {
  const MeadowSettings& meadow = context.scene.plants.meadow;
  const KindSettings main = meadow.kinds.empty() ? KindSettings{} : meadow.kinds.front();
  const GroundCover plants{.plantHeight = main.height * meadow.height, .farthestPlant = meadow.distance};
  if (const TerrainSettings& terrain = context.scene.plants.terrain; !terrain.texture.path.empty()) {
    return addTerrain(context, terrain, plants, draws);
  }
  // How many times over the blades cover the ground, seen from the side. Thin grass leaves it in the light.
  double cover = 0;
  for (const KindSettings& kind : meadow.kinds)
    cover += kind.density * meadow.density * kind.height * meadow.height * kind.width;
  addGround(context, Program::turf,
            shader::TurfConstants{.mesh = {},
                                  .sward = swardOf(context),
                                  .tufts = context.lattice(9 * meadow.clumpSize),
                                  .rootColor = floats(main.rootColor),
                                  .thinning = float(std::min(thinningDistance(context), meadow.distance / 4)),
                                  .tipColor = floats(main.tipColor),
                                  .sparseness = float(std::max(1 - cover / 1.5, 0.0)),
                                  .soilColor = floats(meadow.soilColor),
                                  .pliancy = float(1 / main.stiffness)},
            plants, draws);
}

}  // namespace

static void drawMeadow(const DrawContext& context, Draws& draws) {
  const std::vector<KindSettings>& kinds = context.scene.plants.meadow.kinds;
  Bands bands;
  for (uint32_t number = 0; number < kinds.size(); ++number) addKind(context, kinds[number], number, bands);
  for (const std::vector<Draw>& band : bands) draws.solid.insert(draws.solid.end(), band.begin(), band.end());
  addTurf(context, draws);
}

static size_t meadowBytes(const Plants& plants, size_t pixels) {
  // The default meadow draws a plant for every two pixels, and each takes about 12 bytes.
  return size_t(6 * double(pixels) * crowdingOf(plants.meadow) / crowdingOf({}));
}

TechniqueRenderer meadowRenderer() { return {.draw = drawMeadow, .plantBytes = meadowBytes}; }

}  // namespace sward
