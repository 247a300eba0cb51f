#include <oneapi/tbb/parallel_for.h>

#include "world/mipmaps.h"
#include "world/techniques/ground.h"
#include "world/techniques/techniques.h"

namespace sward {
namespace {

// The baked tile is the whole of the classic ground, with a little more than a texel for each cell of its mottle.
constexpr int kBakedCells = 80;
constexpr int kBakedTexels = 2048;

MipChain bakeTerrain(const Color& dark, const Color& light, int seed) {
  using shader::scalar::Real3;
  Image image(kBakedTexels, kBakedTexels);
  tbb::parallel_for(0, kBakedTexels, [&](int y) {
    Field field = seededField(seed);
    const auto cellOf = [](int texel) {
      return (float(texel) + 0.5f) * (float(kBakedCells) / kBakedTexels) - kBakedCells / 2.0f;
    };
    // Over its last cell the tile fades into its own start, so that it repeats with no seam.
    const auto seamless = [&](float cell, const auto& colorAt) -> Real3 {
      const float overlap = cell - (kBakedCells / 2.0f - 1);
      return overlap <= 0 ? colorAt(cell) : lerp(colorAt(cell), colorAt(cell - kBakedCells), field.ease(overlap));
    };
    for (int x = 0; x < kBakedTexels; ++x) {
      const Real3 color = seamless(-cellOf(y), [&](float v) {
        return seamless(cellOf(x), [&](float u) {
          return field.terrainColor(floats(dark), floats(light), field.latticePointAt(0, 0, {u, v}), false, 0);
        });
      });
      const std::array<uint8_t, 4> texel{uint8_t(shader::scalar::toBits(color.x * 255)),
                                         uint8_t(shader::scalar::toBits(color.y * 255)),
                                         uint8_t(shader::scalar::toBits(color.z * 255)), 255};
      std::copy(texel.begin(), texel.end(), image.pixel(x, y));
    }
  });
  return mipChainOf(image, Mipmaps::plain);
}

std::shared_ptr<const MipChain> terrainTexture(const DrawContext& context, const TerrainSettings& terrain) {
  if (!terrain.texture.path.empty()) {
    const std::shared_ptr<const Image>& image = context.pictures.color.at(terrain.texture.path);
    return context.cache.get<mipChainOfPicture>(2 * image->bytes().size(), image, Mipmaps::plain, 0.0);
  }
  if (!terrain.baked) return nullptr;
  return context.cache.get<bakeTerrain>(size_t{kBakedTexels} * kBakedTexels * 8, terrain.darkColor, terrain.lightColor,
                                        context.scene.seed);
}

}  // namespace

void addTerrain(const DrawContext& context, const TerrainSettings& terrain, const GroundCover& cover, Draws& draws) {
  shader::TerrainConstants constants{};
  constants.cells = context.lattice(terrain.cellSize);
  constants.darkColor = floats(terrain.darkColor);
  constants.lightColor = floats(terrain.lightColor);
  constants.smoothed = context.endless();
  const std::shared_ptr<const MipChain> tile = terrainTexture(context, terrain);
  if (tile) {
    const double width = terrain.texture.path.empty() ? terrain.cellSize * kBakedCells : terrain.tile;
    constants.cells = context.lattice(width);
    // Along z a picture repeats after its own height.
    constants.cells.fraction.y =
        float(std::fmod(context.origin.y / width, double{tile->picture.size.y} / tile->picture.size.x));
    constants.image = tile->picture;
    constants.image.anisotropy = float(terrain.anisotropy);
  }
  addGround(context, Program::terrain, constants, cover, draws);
  if (tile && draws.ground)
    draws.ground->textures[slot::picture] = std::shared_ptr<const Texture>(tile, &tile->texture);
}

TerrainSettings matchedTo(TerrainSettings terrain, const Color& root, const Color& tip) {
  // From afar it is mostly the upper parts of blades that show. The mottle darkens the ground by a tenth.
  const auto colorAt = [&](float along) {
    const auto color = Field{}.bladeColor(floats(root), floats(tip), along) * (1 / 0.9f);
    return Color{std::min(color.x, 1.0f), std::min(color.y, 1.0f), std::min(color.z, 1.0f)};
  };
  terrain.darkColor = colorAt(0.47f);
  terrain.lightColor = colorAt(0.77f);
  return terrain;
}

shader::Fade blendedInto(const DrawContext& context, shader::Fade fade, const TerrainSettings& terrain,
                         double distance) {
  // With pixels this large, every octave has settled to its mean.
  Field field{};
  fade.distantColor = floats(field.terrainColor(floats(terrain.darkColor), floats(terrain.lightColor), {}, true, 1));
  if (!terrain.texture.path.empty()) {
    // The last mip level is one texel.
    const std::shared_ptr<const MipChain> tile = terrainTexture(context, terrain);
    const uint32_t mean = *(tile->texture.texels.end() - tile->texture.width);
    fade.distantColor = floats(glm::dvec3(mean & 255, mean >> 8 & 255, mean >> 16 & 255) / 255.0);
  }
  fade.blendPerMetre = float(1 / distance);
  return fade;
}

static void drawTerrain(const DrawContext& context, Draws& draws) {
  addTerrain(context, context.scene.plants.terrain, {}, draws);
}

TechniqueRenderer terrainRenderer() { return {.draw = drawTerrain}; }

}  // namespace sward
