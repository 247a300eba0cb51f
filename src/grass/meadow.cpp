#include <numbers>

#include "grass/ground.h"
#include "grass/techniques.h"
#include "shaders/constants/meadow.h"

namespace sward::shader::scalar {

struct StalkField : Field {
#include "shaders/shared/stalk_curve.hlsl"
};

}  // namespace sward::shader::scalar

namespace sward {
namespace {

// The full density reaches out to where a pixel is this wide, so that detail follows the output's size.
constexpr double kFullDensityPixelMetres = 0.0084;
// Below this reach, which is that of 1080p, it falls more slowly, so that a small preview looks like the real thing.
constexpr double kUsualThinning = 10.95;
// A blade loses half its segments once it is this many pixels tall.
constexpr std::array<double, 3> kCoarsenAtPixels{130, 44, 15};
constexpr int kFinestSegments = 8;
constexpr double kGrowthMetres = 75;
constexpr double kDriftMetres = 9;

double thinningDistance(const Stage& stage) {
  const double distance = kFullDensityPixelMetres / stage.field.stage.camera.metresPerPixel;
  return stage.scene.plants.meadow.detail * std::max(distance, std::sqrt(distance * kUsualThinning));
}

shader::Sward swardOf(const Stage& stage) {
  const MeadowSettings& meadow = stage.scene.plants.meadow;
  return {.patches = stage.lattice(kGrowthMetres, {0.4, 0.7}),
          .stripes =
              meadow.stripeWidth > 0 ? stage.wave({std::numbers::pi / meadow.stripeWidth, 0}, 0, {}) : shader::Wave{},
          .dryColor = floats(meadow.dryColor),
          .dryness = float(meadow.dryness)};
}

shader::StalkConstants stalksOf(const Stage& stage, const KindSettings& kind) {
  const MeadowSettings& meadow = stage.scene.plants.meadow;
  const WindSettings& wind = stage.scene.surroundings.wind;
  const double height = kind.height * meadow.height;
  const auto distanceAt = [&](double pixels) {
    return float(height / (pixels * stage.field.stage.camera.metresPerPixel));
  };
  return {.placement = {},
          .sward = swardOf(stage),
          .clumps = stage.lattice(meadow.clumpSize),
          .drifts = stage.lattice(kDriftMetres),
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
          .swayTurns = {stage.windWave({}, 2.3).turns, stage.windWave({}, 5.9).turns},
          .breeze = float(0.05 * wind.strength / kind.stiffness),
          .segments = 0,
          .unused = {},
          .band = 0};
}

using Bands = std::array<std::vector<Draw>, kCoarsenAtPixels.size() + 1>;

void addKind(const Stage& stage, const KindSettings& kind, uint32_t number, Bands& bands) {
  const MeadowSettings& meadow = stage.scene.plants.meadow;
  shader::StalkConstants stalks = stalksOf(stage, kind);
  const float longest =
      shader::scalar::StalkField::kLongestStalk * stalks.height + 1.5f * stalks.headSize + 2 * stalks.width;
  const Patches patches{.density = kind.density * meadow.density,
                        .fade = fadeOut(0.5 * meadow.distance, meadow.distance),
                        .thinningDistance = thinningDistance(stage),
                        .kind = number};
  const std::array bandStarts{0.0f, stalks.coarsenAt.x, stalks.coarsenAt.y, stalks.coarsenAt.z};
  const std::vector<Planting> plantings = growInBands(stage, patches, {longest, longest}, bandStarts);
  for (uint32_t band = 0; band < plantings.size(); ++band) {
    // Shadows are too blurred to show the finest segments.
    const int segments = std::max(kFinestSegments >> (band + (stage.castsShadows ? 1 : 0)), 1);
    stalks.placement = plantings[band].placement;
    stalks.segments = float(segments);
    stalks.band = band;
    if (kind.head != Head::none) plantings[band].addTo(bands[band], stage.draw(Program::head, stalks));
    Draw draw = stage.draw(Program::stalk, stalks);
    draw.vertexCount = (stage.castsShadows ? 4 : 2) * (segments + 1);
    plantings[band].addTo(bands[band], std::move(draw));
  }
}

void addTurf(const Stage& stage, Draws& draws) {
  const MeadowSettings& meadow = stage.scene.plants.meadow;
  const KindSettings main = meadow.kinds.empty() ? KindSettings{} : meadow.kinds.front();
  const GroundCover plants{.plantHeight = main.height * meadow.height, .farthestPlant = meadow.distance};
  if (const TerrainSettings& terrain = stage.scene.plants.terrain; !terrain.texture.path.empty()) {
    return addTerrain(stage, terrain, plants, draws);
  }
  // How many times over the blades cover the ground, seen from the side. Thin grass leaves it in the light.
  double cover = 0;
  for (const KindSettings& kind : meadow.kinds)
    cover += kind.density * meadow.density * kind.height * meadow.height * kind.width;
  addGround(stage, Program::turf,
            shader::TurfConstants{.mesh = {},
                                  .sward = swardOf(stage),
                                  .tufts = stage.lattice(9 * meadow.clumpSize),
                                  .rootColor = floats(main.rootColor),
                                  .thinning = float(std::min(thinningDistance(stage), meadow.distance / 4)),
                                  .tipColor = floats(main.tipColor),
                                  .sparseness = float(std::max(1 - cover / 1.5, 0.0)),
                                  .soilColor = floats(meadow.soilColor),
                                  .pliancy = float(1 / main.stiffness)},
            plants, draws);
}

}  // namespace

void drawMeadow(const Stage& stage, Draws& draws) {
  const std::vector<KindSettings>& kinds = stage.scene.plants.meadow.kinds;
  Bands bands;
  for (uint32_t number = 0; number < kinds.size(); ++number) addKind(stage, kinds[number], number, bands);
  for (const std::vector<Draw>& band : bands) draws.solid.insert(draws.solid.end(), band.begin(), band.end());
  addTurf(stage, draws);
}

}  // namespace sward
