#include "scene/keys/surroundings.h"

#include "scene/keys/needs.h"

namespace sward {

using namespace needs;

static bool showsSkyColors(const Scene& scene) {
  return showsSky(scene) || (scene.surroundings.sky.enabled && scene.surroundings.fog.enabled);
}
static bool showsSun(const Scene& scene) { return isLit(scene) || showsSkyColors(scene); }
static bool showsClouds(const Scene& scene) { return showsSky(scene) || isLit(scene); }
static bool hasSky(const Scene& scene) { return scene.surroundings.sky.enabled; }
static bool isToon(const Scene& scene) { return scene.surroundings.light.style == LightStyle::toon; }
static bool isNatural(const Scene& scene) { return !isToon(scene); }
static bool hasCasters(const Scene& scene) { return hasPlants(scene) || !scene.surroundings.trample.empty(); }
static bool hasCastersOrHills(const Scene& scene) { return hasCasters(scene) || scene.surroundings.ground.enabled; }
static bool hasShadowMap(const Scene& scene) { return hasCasters(scene) && scene.surroundings.light.shadows; }
static bool lacksHeightMap(const Scene& scene) { return scene.surroundings.ground.heightMap.path.empty(); }
static bool hasMap(const Scene& scene) {
  return !lacksHeightMap(scene) || (hasPlants(scene) && !scene.surroundings.ground.densityMap.path.empty());
}

const Need kSun{.words = "[light] or a sky", .isMet = ofScene<showsSun>("").isMet, .evenWhileOff = true};
const Need kVisibleSky = ofScene<showsSky>("a visible sky");

constexpr Range kAnyBearing{-36'000, 36'000};
constexpr Range kGain{0, 10};

static void declareKeys(Keys& keys, WindSettings& wind) {
  keys.number("strength", wind.strength, {0, 100}, "Scales every wind, gusts and vortex included; 0 is still air");
  keys.number("direction", wind.directionDegrees, kAnyBearing, "Turns the wind from +x toward +z, in degrees");
  keys.number("speed", wind.speed, {0, 100}, "Scales how fast plants sway");
}

static void declareKeys(Keys& keys, GustSettings& gust) {
  keys.number("strength", gust.strength, kGain, "How far a gust leans the grass, as a share of its height");
  keys.number("wavelength", gust.wavelength, {0.1, 1000}, "From one gust to the next, in metres");
  keys.number("speed", gust.speed, {0, 100}, "How fast gusts travel, in metres a second");
}

static void declareKeys(Keys& keys, VortexSettings& vortex) {
  keys.point("center", vortex.center, kAnyPlace, "Where the eye is; y does not matter");
  keys.number("radius", vortex.radius, {0.1, 1000}, "Where the wind is strongest, in metres from the eye");
  keys.number("strength", vortex.strength, {-10, 10}, "How far it leans the grass; the sign picks the way round");
  keys.number("speed", vortex.degreesPerSecond, {-3600, 3600}, "How fast its arms turn, in degrees a second");
}

static void declareKeys(Keys& keys, LightSettings& light) {
  keys.choice("style", light.style, {"natural", "toon"}, "Smooth light, or flat bands");
  keys.whole("bands", light.bands, {2, 16}, "How many bands the toon style has", {ofScene<isToon>("the toon style")});
  keys.number("azimuth", light.azimuthDegrees, kAnyBearing, "The sun's bearing from +z toward +x, in degrees", {kSun});
  keys.number("elevation", light.elevationDegrees, {1, 90}, "The sun's height, in degrees", {kSun});
  keys.color("color", light.color, "The sun's colour", {kSun});
  keys.number("intensity", light.intensity, kGain, "Scales the sunlight");
  keys.color("ambient_color", light.ambientColor, "The colour of the light from the sky");
  keys.number("ambient", light.ambient, kGain, "Scales the light from the sky");
  keys.number("exposure", light.exposure, kGain, "Scales all light before tone mapping");
  keys.number("translucency", light.translucency, kGain, "Scales the glow of blades with the sun behind them");
  keys.number("sheen", light.sheen, kGain, "Scales the gloss of blades", {ofScene<isNatural>("the natural style")});
  keys.flag("shadows", light.shadows, "Plants, balls and hills cast shadows",
            {ofScene<hasCastersOrHills>("plants, balls or [ground]")});
  keys.number("shadow_distance", light.shadowDistance, {1, 1000},
              "How far from the camera plants cast shadows, in metres; unset, it suits the technique",
              {ofScene<hasShadowMap>("light.shadows, and plants or balls")});
  keys.number("cloud_shadows", light.cloudShadows, {0, 1}, "How dark the shadows of the sky's clouds are",
              {ofScene<hasSky>("[sky]")});
}

static void declareKeys(Keys& keys, SkySettings& sky) {
  keys.choice("visible", sky.visible, {"auto", "true", "false"},
              "Whether it hides the background; auto gives way to an output.background that the scene sets");
  keys.color("zenith_color", sky.zenithColor, "The colour overhead",
             {ofScene<showsSkyColors>("a visible sky, or [fog]")});
  keys.color("horizon_color", sky.horizonColor, "The colour at the horizon",
             {ofScene<showsSkyColors>("a visible sky, or [fog]")});
  keys.number("glow", sky.glow, kGain, "Scales the sun and its glow, which stand where [light] says",
              {ofScene<showsSkyColors>("a visible sky, or [fog]")});
  keys.number("clouds", sky.clouds, {0, 1}, "How much of the sky is cloud",
              {ofScene<showsClouds>("a visible sky, or [light]")});
  keys.color("cloud_color", sky.cloudColor, "The sunlit side of clouds", {kVisibleSky});
  keys.color("cloud_shade_color", sky.cloudShadeColor, "The shaded side of clouds", {kVisibleSky});
}

static void declareKeys(Keys& keys, FogSettings& fog) {
  keys.number("distance", fog.distance, {0.1, 100'000}, "Where the haze hides about two thirds, in metres");
  keys.color("tint", fog.tint, "Multiplies the haze, which has the colour of the sky or else the background");
}

static void declareKeys(Keys& keys, GroundSettings& ground) {
  keys.number("hills", ground.hills, {0, 1000}, "From valley to summit, or a height map's black to white, in metres");
  keys.number("hill_size", ground.hillSize, {1, 10'000}, "The width of a hill, in metres",
              {ofScene<lacksHeightMap>("no height_map")});
  keys.file("height_map", ground.heightMap, InputFile::Kind::greyPicture, "A grey picture in place of the hills");
  keys.file("density_map", ground.densityMap, InputFile::Kind::greyPicture, "Plants grow where it is white and opaque",
            {kPlants});
  keys.number("map_size", ground.mapSize, {0.1, 100'000},
              "The width of both maps, in metres; they are centred on the origin with +z at the top",
              {ofScene<hasMap>("a map")});
  keys.number("max_slope", ground.maxSlopeDegrees, {0, 90}, "Nothing grows on steeper ground, in degrees", {kPlants});
}

static void declareKeys(Keys& keys, TrampleKey& key) {
  keys.number("time", key.seconds, kAnyTime, "When the ball is here, in seconds", {}, kFixesSizeOrTiming);
  keys.point("position", key.position, kAnyPlace, "Where it is; y is its underside's height above the ground");
}

static void declareKeys(Keys& keys, TrampleSettings& trample) {
  keys.number("radius", trample.radius, {0.01, 100}, "The ball's radius, in metres");
  keys.number("recovery", trample.recoverySeconds, {0.01, 3600}, "How long the trail takes to rise again, in seconds",
              {kPlants});
  keys.color("color", trample.color, "The ball's colour", {kColors, ofEntry("a visible ball", trample.visible)});
  keys.flag("visible", trample.visible, "Draw the ball, and not only its trail", {kColors});
  keys.list("keys", trample.keys, 1000, "The path, straight from each key to the next in time; with none, the origin");
}

void declareKeys(Keys& keys, Surroundings& surroundings) {
  keys.table("wind", surroundings.wind, "The wind that sways each technique", {kPlants});
  keys.feature("gust", surroundings.gust, "Waves of wind that travel across the field", {kPlants});
  keys.feature("vortex", surroundings.vortex, "Wind that turns about a point", {kPlants});
  keys.feature("light", surroundings.light, "Sun, shadows and tone mapping", {kPicture});
  keys.feature("sky", surroundings.sky, "A sky in place of the background", {kPicture});
  keys.feature("fog", surroundings.fog, "Haze", {kPicture});
  keys.feature("ground", surroundings.ground, "Hills, and where plants grow");
  keys.list("trample", surroundings.trample, 32, "Balls that push the grass aside and leave a trail");
}

Surroundings meadowSurroundings() {
  Surroundings meadow;
  meadow.gust.enabled = true;
  meadow.light.enabled = true;
  meadow.sky = {.enabled = true, .visible = SkyVisibility::automatic};
  meadow.fog = {.enabled = true, .distance = 800};
  meadow.ground = {.enabled = true, .hills = 80, .hillSize = 260};
  return meadow;
}

}  // namespace sward
