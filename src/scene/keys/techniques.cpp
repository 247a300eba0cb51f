#include "scene/keys/techniques.h"

#include <numbers>

#include "scene/keys/needs.h"

namespace sward {

using namespace needs;

static bool drawsLayers(const Scene& scene) {
  return drawnBy<Technique::shell>(scene) || (isLit(scene) && scene.surroundings.light.shadows);
}
static bool drawsAllLayers(const Scene& scene) { return !scene.plants.shell.onlyLayer; }
template <ShellStage stage>
static bool reaches(const Scene& scene) {
  return drawnBy<Technique::raymarch>(scene) || scene.plants.shell.stage >= stage;
}
static bool carvesLowestLayer(const Scene& scene) {
  return scene.plants.shell.onlyLayer.value_or(0) == 0 && reaches<ShellStage::density>(scene);
}
static bool showsCells(const Scene& scene) { return showsShapes(scene) || scene.plants.shell.fins; }
static bool shapesCones(const Scene& scene) { return reaches<ShellStage::cone>(scene) || isLit(scene); }
static bool lodHasCards(const Scene& scene) { return scene.plants.lod.middle == MiddleBand::cards; }
static bool drawsCards(const Scene& scene) {
  return drawnBy<Technique::billboard>(scene) || (drawnBy<Technique::lod>(scene) && lodHasCards(scene));
}
static bool paintsCard(const Scene& scene) { return scene.plants.billboard.texture.path.empty(); }
static bool testsAlpha(const Scene& scene) {
  if (drawnBy<Technique::lod>(scene)) return !paintsCard(scene);
  return scene.plants.billboard.alpha != CardAlpha::blend || (isLit(scene) && scene.surroundings.light.shadows);
}
static bool drawsNoise(const Scene& scene) { return drawnBy<Technique::terrain, Technique::hybrid>(scene); }
static bool hasOwnNoiseColors(const Scene& scene) {
  return !drawnBy<Technique::hybrid>(scene) || !scene.plants.hybrid.matched;
}
static bool filtersGround(const Scene& scene) {
  return hasGroundPicture(scene) || (drawsNoise(scene) && scene.plants.terrain.baked);
}
static bool showsGroundEdge(const Scene& scene) {
  return drawsNoise(scene) || (showsColors(scene) && !traitsOf(scene.technique).endless);
}
static bool standsOnSoil(const Scene& scene) { return traitsOf(scene.technique).standsOnSoil; }
static bool canMatch(const Scene& scene) { return lacksGroundPicture(scene) || scene.plants.hybrid.fadeDistance; }

const Need kShell = technique<Technique::shell>("the technique shell");
const Need kBillboard = technique<Technique::billboard>("the technique billboard");
const Need kNoise = ofScene<drawsNoise>("the technique terrain or hybrid");
const Need kOwnNoiseColors = ofScene<hasOwnNoiseColors>("no hybrid.matched");
const Need kSoil = ofScene<standsOnSoil>("the technique shell, billboard, blades or raymarch");
const Need kCones = ofScene<shapesCones>("the stage cone");

constexpr Range kPlantCount{0, kMostPlants};
constexpr Range kFieldRadius{0, 10'000};
constexpr Range kPlantSize{0.0001, 100};
constexpr Range kShare{0, 1};

static void declarePalette(Keys& keys, Color& root, Color& tip) {
  keys.color("root_color", root, "The colour at the root", {kColors});
  keys.color("tip_color", tip, "The colour at the tip", {kColors});
}

static void declareKeys(Keys& keys, ShellSettings& shell) {
  keys.whole("layers", shell.layers, {0, 256}, "How many layers are stacked",
             {ofScene<drawsLayers>("the technique shell, or shadows")});
  keys.number("density", shell.density, kShare, "The share of cells that hold a strand",
              {kShapes, ofScene<reaches<ShellStage::density>>("a stage other than solid")});
  keys.flag("fins", shell.fins, "Add upright strips that hide the slices from a low camera",
            {kShell, ofScene<drawsAllLayers>("no only_layer")});
  keys.choice("wind", shell.wind, {"layer", "strand"}, "Work out the wind at each layer's corners, or at each strand");
  keys.choice("stage", shell.stage, {"solid", "density", "height", "cone"}, "Stop after this discard, to teach it",
              {kShell, kShapes});
  keys.whole("only_layer", shell.onlyLayer, {0, 255}, "Draw this layer alone, counted from 0 at the ground", {kShell});
  keys.flag("base", shell.base, "Make the lowest layer solid",
            {kShell, kShapes, ofScene<carvesLowestLayer>("a lowest layer that is drawn and carved")});
  keys.number("height", shell.height, kPlantSize, "The height of the stack, in metres");
  keys.number("extent", shell.extent, {0.01, 1000}, "Half the side of the field, in metres");
  keys.number("cell_size", shell.cellSize, {0.001, 100}, "The side of one strand's cell, in metres",
              {ofScene<showsCells>("a view other than overdraw, or fins")});
  keys.number("thickness", shell.thickness, {0, 2}, "A strand's radius at its root, in cells", {kShapes, kCones});
  keys.number("lean", shell.lean, {0, 2}, "How far strands lean, in cells", {kShapes, kCones});
  keys.number("shortest", shell.shortest, {0.01, 1}, "The shortest strand, as a share of the height", {kShapes});
  declarePalette(keys, shell.rootColor, shell.tipColor);
}

static void declareKeys(Keys& keys, RaymarchSettings& raymarch) {
  keys.whole("steps", raymarch.steps, {1, 4096}, "The most cells that one ray visits");
}

static void declareKeys(Keys& keys, CardSettings& card) {
  keys.whole("size", card.size, {8, 4096}, "Texels a side");
  keys.whole("strokes", card.strokes, {0, 1000}, "How many strokes are painted");
  keys.number("stroke_width", card.strokeWidth, {0, 10}, "Scales the width of the strokes");
  keys.number("taper", card.taper, kShare, "How much of its width a stroke loses by its tip");
  declarePalette(keys, card.rootColor, card.tipColor);
}

static void declareKeys(Keys& keys, BillboardSettings& billboard) {
  keys.whole("count", billboard.count, kPlantCount, "How many plants are scattered", {kBillboard});
  keys.number("radius", billboard.radius, kFieldRadius, "The radius of the field, in metres", {kBillboard});
  keys.choice("shape", billboard.shape, {"facing", "cross", "star"},
              "One quad that turns to the camera, or two or three fixed ones", {kBillboard});
  keys.choice("mipmaps", billboard.mipmaps, {"none", "plain", "coverage"},
              "With coverage, every level keeps the share of texels that pass the cutoff", {kBillboard, kShapes});
  keys.choice("alpha", billboard.alpha, {"test", "coverage", "blend"},
              "An alpha test, alpha to coverage, or blending from back to front", {kBillboard, kShapes});
  keys.file("texture", billboard.texture, InputFile::Kind::colorPicture, "A picture in place of the painted card",
            {kShapes});
  keys.number("cutoff", billboard.cutoff, kShare, "Texels with less alpha are discarded",
              {kShapes, ofScene<testsAlpha>("an alpha other than blend; in lod, billboard.texture")});
  keys.number("width", billboard.width, kPlantSize, "A card's width, in metres", {kBillboard});
  keys.number("height", billboard.height, kPlantSize, "Cards are 0.8 to 1.7 times this tall, in metres", {kBillboard});
  keys.number("thinning", billboard.thinningDistance, {0.1, 10'000},
              "Beyond this many metres, cards thin out and the survivors widen", {kBillboard});
  keys.table("card", billboard.card, "The painted card",
             {kBillboard, kShapes, ofScene<paintsCard>("no billboard.texture")});
}

static void declareKeys(Keys& keys, TerrainSettings& terrain) {
  keys.flag("baked", terrain.baked, "Bake the noise once, and filter it with mipmaps",
            {kNoise, kColors, kNoGroundPicture});
  keys.file("texture", terrain.texture, InputFile::Kind::colorPicture,
            "A tiling picture in place of the ground's own colours", {kColors});
  keys.number("tile", terrain.tile, {0.01, 10'000}, "How many metres the picture's width covers",
              {kColors, ofScene<hasGroundPicture>("terrain.texture")});
  keys.whole("anisotropy", terrain.anisotropy, {1, 16}, "The most look-ups along a pixel's footprint",
             {kColors, ofScene<filtersGround>("terrain.texture or terrain.baked")});
  keys.number("extent", terrain.extent, {0, 10'000},
              "Half the side of the ground, in metres; lod and meadow have no edge",
              {ofScene<showsGroundEdge>("ground that has an edge and shows")});
  keys.number("cell_size", terrain.cellSize, {0.01, 1000}, "The size of the noise's largest features, in metres",
              {kNoise, kColors, kNoGroundPicture});
  keys.color("dark_color", terrain.darkColor, "The colour where the noise is lowest",
             {kNoise, kColors, kNoGroundPicture, kOwnNoiseColors});
  keys.color("light_color", terrain.lightColor, "The colour where the noise is highest",
             {kNoise, kColors, kNoGroundPicture, kOwnNoiseColors});
  keys.color("soil_color", terrain.soilColor, "The bare ground under shells, cards and blades, at its centre",
             {kSoil, kColors, kNoGroundPicture});
  keys.color("soil_edge_color", terrain.soilEdgeColor, "The bare ground at its edge",
             {kSoil, kColors, kNoGroundPicture});
}

static void declareKeys(Keys& keys, BladeSettings& blades) {
  keys.whole("count", blades.count, kPlantCount, "How many blades are scattered");
  keys.number("radius", blades.radius, kFieldRadius, "The radius of the field, in metres");
  keys.whole("segments", blades.segments, {1, 16}, "How many segments a blade has");
  keys.number("width", blades.width, kPlantSize, "A blade's width at its root, in metres");
  keys.number("height", blades.height, kPlantSize, "Blades are 0.8 to 1.7 times this tall, in metres");
  declarePalette(keys, blades.rootColor, blades.tipColor);
}

static void declareKeys(Keys& keys, HybridSettings& hybrid) {
  declareKeys(keys, hybrid.blades);
  keys.flag("matched", hybrid.matched, "Colour the ground from the blades' palette",
            {kColors, ofScene<canMatch>("no terrain.texture, or hybrid.fade")});
  keys.number("fade", hybrid.fadeDistance, {0.1, 200},
              "Grow the blades round the camera instead, just as densely, shrinking away by this many metres");
}

static void declareKeys(Keys& keys, LodSettings& lod) {
  keys.number("blade_density", lod.bladeDensity, {0, 1000}, "Blades a square metre");
  keys.number("blade_distance", lod.bladeDistance, {0.1, 100}, "Where the last blades have shrunk away, in metres");
  keys.choice("middle", lod.middle, {"cards", "shells"}, "What stands between the blades and the texture");
  keys.number("card_density", lod.cardDensity, {0, 100}, "Cards a square metre where they take over",
              {ofScene<lodHasCards>("cards in the middle")});
  keys.number("middle_distance", lod.middleDistance, {0.1, 1000}, "Where only the texture is left, in metres");
  keys.number("height", lod.height, {0.01, 10}, "Plants are 0.8 to 1.7 times this tall, in metres");
  declarePalette(keys, lod.rootColor, lod.tipColor);
}

static void declareKeys(Keys& keys, KindSettings& kind) {
  keys.number("density", kind.density, {0, 4000}, "Plants a square metre, near the camera");
  keys.number("height", kind.height, {0.005, 5}, "The usual length, in metres");
  keys.number("width", kind.width, {0.0005, 0.5}, "The width at the root, in metres");
  keys.number("lean", kind.lean, {0, 3}, "How far the tip leans in still air, as a share of its height");
  keys.number("stiffness", kind.stiffness, {0.1, 100}, "Divides the wind's effect");
  keys.number("clumping", kind.clumping, kShare, "How much a clump shares its height, facing and colour");
  keys.number("patchiness", kind.patchiness, kShare, "0 grows everywhere, 1 only in drifts");
  declarePalette(keys, kind.rootColor, kind.tipColor);
  keys.choice("head", kind.head, {"none", "seed", "flower"}, "What grows at the tip");
  keys.number("head_size", kind.headSize, {0.001, 1}, "A flower's width or a seed head's length, in metres",
              {ofEntry("a head", kind.head != Head::none)});
  keys.color("head_color", kind.headColor, "The colour of the petals or seeds",
             {kColors, ofEntry("a head", kind.head != Head::none)});
  keys.color("eye_color", kind.eyeColor, "The colour of a flower's centre",
             {kColors, ofEntry("a flower", kind.head == Head::flower)});
}

static void declareKeys(Keys& keys, MeadowSettings& meadow) {
  keys.number("density", meadow.density, {0, 4}, "Scales every kind's density");
  keys.number("height", meadow.height, {0.01, 10}, "Scales every kind's height");
  keys.number("detail", meadow.detail, {0.1, 3}, "Scales how far from the camera the full density reaches");
  keys.number("distance", meadow.distance, {1, 2000}, "Where the last plants have shrunk away, in metres");
  keys.number("clump_size", meadow.clumpSize, {0.02, 100}, "The width of a clump, in metres");
  keys.number("dryness", meadow.dryness, kShare, "How much of the field has dried", {kColors});
  keys.number("stripe_width", meadow.stripeWidth, {0, 100}, "The width of a mower's stripes, in metres; 0 for none");
  keys.color("dry_color", meadow.dryColor, "The colour of dry grass", {kColors});
  keys.color("soil_color", meadow.soilColor, "The colour of the ground where nothing grows",
             {kColors, kNoGroundPicture});
  keys.list("kinds", meadow.kinds, 16, "The kinds of plant; the first also colours the distance");
}

std::vector<KindSettings> usualKinds() {
  return {
      {},
      {.density = 22,
       .height = 0.8,
       .width = 0.016,
       .lean = 0.8,
       .patchiness = 0.6,
       .rootColor = {0.15, 0.30, 0.11},
       .tipColor = {0.34, 0.54, 0.22}},
      {.density = 7,
       .height = 0.88,
       .width = 0.003,
       .lean = 0.22,
       .clumping = 0.3,
       .patchiness = 0.7,
       .tipColor = {0.62, 0.62, 0.28},
       .head = Head::seed,
       .headSize = 0.11,
       .headColor = {0.80, 0.71, 0.44}},
      {.density = 9,
       .height = 0.6,
       .width = 0.003,
       .lean = 0.15,
       .stiffness = 2,
       .clumping = 0.2,
       .patchiness = 0.9,
       .head = Head::flower},
      {.density = 7,
       .height = 0.56,
       .width = 0.003,
       .lean = 0.2,
       .stiffness = 2,
       .clumping = 0.2,
       .patchiness = 0.95,
       .head = Head::flower,
       .headSize = 0.028,
       .headColor = {0.98, 0.82, 0.12},
       .eyeColor = {0.85, 0.55, 0.08}},
  };
}

double crowdingOf(const MeadowSettings& meadow) {
  double density = 0;
  for (const KindSettings& kind : meadow.kinds) density += kind.density;
  return density * meadow.density * meadow.detail * meadow.detail;
}

double densityOf(const BladeSettings& blades) {
  return blades.count / std::max(std::numbers::pi * blades.radius * blades.radius, 1e-6);
}

void declareKeys(Keys& keys, Plants& plants) {
  keys.table("shell", plants.shell, "Shell texturing; raymarch draws the same strands",
             {technique<Technique::shell, Technique::raymarch>("the technique shell or raymarch")});
  keys.table("raymarch", plants.raymarch, "Rays walked through the strands of [shell]",
             {technique<Technique::raymarch>("the technique raymarch"), kShapes});
  keys.table("billboard", plants.billboard, "Textured cards",
             {ofScene<drawsCards>("the technique billboard, or lod with cards")});
  keys.table("terrain", plants.terrain, "The terrain texture, and the ground under the other techniques");
  keys.table("hybrid", plants.hybrid, "Blades on the terrain texture",
             {technique<Technique::hybrid>("the technique hybrid")});
  keys.table("blades", plants.blades, "A strip of triangles for each blade",
             {technique<Technique::blades>("the technique blades")});
  keys.table("lod", plants.lod, "Blades, then cards or shells, then texture, on a field with no edge",
             {technique<Technique::lod>("the technique lod")});
  keys.table("meadow", plants.meadow, "Dense, curved, clumped plants out to the horizon",
             {technique<Technique::meadow>("the technique meadow")});
}

}  // namespace sward
