#pragma once

#include <optional>
#include <vector>

#include "scene/keys/keys.h"

namespace sward {

// What the rest of the program needs to know of a technique.
struct TechniqueTraits {
  std::string_view name{};
  bool endless = false;  // its field has no edge
  bool hasPlants = true;
  bool scattersPlants = true;  // at places that follow the seed
  bool standsOnSoil = false;   // and not on a ground of its own
  void (*setDefaults)(Scene& scene) = nullptr;
};

void setMeadowDefaults(Scene& scene);

// The one list of techniques. Each has a NAMERenderer() in world/techniques/NAME.cpp.
#define SWARD_FOR_EACH_TECHNIQUE(ROW)                          \
  ROW(shell, .scattersPlants = false, .standsOnSoil = true)    \
  ROW(billboard, .standsOnSoil = true)                         \
  ROW(terrain, .hasPlants = false, .scattersPlants = false)    \
  ROW(hybrid, .standsOnSoil = false)                           \
  ROW(blades, .standsOnSoil = true)                            \
  ROW(raymarch, .scattersPlants = false, .standsOnSoil = true) \
  ROW(lod, .endless = true)                                    \
  ROW(meadow, .endless = true, .setDefaults = setMeadowDefaults)

#define SWARD_NAME_TECHNIQUE(technique, ...) technique,
#define SWARD_DESCRIBE_TECHNIQUE(technique, ...) TechniqueTraits{.name = #technique, __VA_ARGS__},
enum class Technique { SWARD_FOR_EACH_TECHNIQUE(SWARD_NAME_TECHNIQUE) };
inline constexpr std::array kTechniques{SWARD_FOR_EACH_TECHNIQUE(SWARD_DESCRIBE_TECHNIQUE)};

constexpr const TechniqueTraits& traitsOf(Technique technique) { return kTechniques[size_t(technique)]; }

// Of one field that has an edge.
constexpr int kMostPlants = 20'000'000;
// Of one kind, on a field that grows round the camera: what its smallest patches hold.
constexpr double kMostPlantsASquareMetre = 4096;

enum class ShellWind { layer, strand };
enum class ShellStage { solid, density, height, cone };

struct ShellSettings {
  int layers = 24;
  double density = 0.55;
  bool fins = false;
  ShellWind wind = ShellWind::layer;
  ShellStage stage = ShellStage::cone;
  std::optional<int> onlyLayer{};
  bool base = false;
  double height = 1.4;
  double extent = 30;
  double cellSize = 60.0 / 110;
  double thickness = 0.3;
  double lean = 0.7;
  double shortest = 0.45;
  Color rootColor{0.07, 0.19, 0.06};
  Color tipColor{0.46, 0.74, 0.27};
};

struct RaymarchSettings {
  int steps = 256;
};

enum class CardShape { facing, cross, star };
enum class Mipmaps { none, plain, coverage };
enum class CardAlpha { test, coverage, blend };

// The painted card.
struct CardSettings {
  int size = 128;
  int strokes = 16;
  double strokeWidth = 1;
  double taper = 0.6;
  Color rootColor{0x17 / 255.0, 0x3a / 255.0, 0x12 / 255.0};
  Color tipColor{0x6b / 255.0, 0xbf / 255.0, 0x3a / 255.0};

  bool operator==(const CardSettings&) const = default;
};

struct BillboardSettings {
  int count = 12000;
  double radius = 30;
  CardShape shape = CardShape::facing;
  Mipmaps mipmaps = Mipmaps::none;
  CardAlpha alpha = CardAlpha::test;
  InputFile texture{};
  double cutoff = 0.3;
  double width = 0.9;
  double height = 1.6;
  std::optional<double> thinningDistance{};
  CardSettings card{};
};

struct TerrainSettings {
  bool baked = false;
  InputFile texture{};
  double tile = 4;
  int anisotropy = 8;
  double extent = 34;
  double cellSize = 0.85;
  Color darkColor{0.10, 0.20, 0.08};
  Color lightColor{0.30, 0.50, 0.18};
  Color soilColor{0.09, 0.15, 0.08};
  Color soilEdgeColor{0.04, 0.07, 0.045};
};

struct BladeSettings {
  int count = 40000;
  double radius = 30;
  int segments = 6;
  double width = 0.12;
  double height = 1;
  Color rootColor{0.09, 0.22, 0.08};
  Color tipColor{0.35, 0.62, 0.20};
};

// Blades a square metre.
double densityOf(const BladeSettings& blades);

struct HybridSettings {
  BladeSettings blades{.count = 9000, .radius = 9, .segments = 5};
  bool matched = false;
  std::optional<double> fadeDistance{};
};

enum class MiddleBand { cards, shells };

struct LodSettings {
  double bladeDensity = 60;
  double bladeDistance = 24;
  MiddleBand middle = MiddleBand::cards;
  double cardDensity = 5;
  double middleDistance = 90;
  double height = 0.7;
  Color rootColor{0.12, 0.27, 0.09};
  Color tipColor{0.40, 0.66, 0.22};
};

enum class Head { none, seed, flower };

// One kind of plant in a meadow.
struct KindSettings {
  double density = 340;
  double height = 0.55;
  double width = 0.014;
  double lean = 0.6;
  double stiffness = 1;
  double clumping = 1;
  double patchiness = 0;
  Color rootColor{0.22, 0.33, 0.12};
  Color tipColor{0.46, 0.58, 0.25};
  Head head = Head::none;
  double headSize = 0.04;
  Color headColor{0.95, 0.94, 0.88};
  Color eyeColor{0.95, 0.75, 0.15};
};

// Grass, coarser tufts, seed heads and flowers.
std::vector<KindSettings> usualKinds();

struct MeadowSettings {
  double density = 1;
  double height = 1;
  double detail = 1;
  double distance = 420;
  double clumpSize = 0.55;
  double dryness = 0.35;
  double stripeWidth = 0;
  Color dryColor{0.74, 0.68, 0.35};
  Color soilColor{0.36, 0.28, 0.18};
  std::vector<KindSettings> kinds = usualKinds();
};

// Plants a square metre times the square of the detail: what the number of plants in view grows with.
double crowdingOf(const MeadowSettings& meadow);

// The table of each technique. Its keys stand at the top of the scene: [shell], [blades] and so on.
struct Plants {
  ShellSettings shell{};
  RaymarchSettings raymarch{};
  BillboardSettings billboard{};
  TerrainSettings terrain{};
  HybridSettings hybrid{};
  BladeSettings blades{};
  LodSettings lod{};
  MeadowSettings meadow{};
};

void declareKeys(Keys& keys, Plants& plants);

}  // namespace sward
