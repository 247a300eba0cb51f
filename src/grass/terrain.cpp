#include <fmt/format.h>
#include <oneapi/tbb/parallel_for.h>

#include "grass/ground.h"
#include "grass/mipmaps.h"
#include "grass/techniques.h"

namespace sward {
namespace {

// The baked tile is the whole of the classic ground, with a little more than a texel for each cell of its mottle.
constexpr int kBakedCells = 80;
constexpr int kBakedTexels = 2048;

Image bakeTerrain(const TerrainSettings& terrain, int seed) {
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
          return field.terrainColor(floats(terrain.darkColor), floats(terrain.lightColor), field.spotAt(0, 0, {u, v}),
                                    false, 0);
        });
      });
      const std::array<uint8_t, 4> texel{uint8_t(shader::scalar::toBits(color.x * 255)),
                                         uint8_t(shader::scalar::toBits(color.y * 255)),
                                         uint8_t(shader::scalar::toBits(color.z * 255)), 255};
      std::copy(texel.begin(), texel.end(), image.pixel(x, y));
    }
  });
  return image;
}

std::shared_ptr<const MipChain> terrainTexture(const Stage& stage, const TerrainSettings& terrain) {
  if (!terrain.texture.path.empty()) {
    const std::shared_ptr<const Image>& image = stage.pictures.color.at(terrain.texture.path);
    return stage.cache.get(
        fmt::format("tile {}", fmt::ptr(image.get())), 2 * image->bytes().size(),
        [&] { return mipChainOf(*image, Mipmaps::plain); }, image);
  }
  if (!terrain.baked) return nullptr;
  const Color& dark = terrain.darkColor;
  const Color& light = terrain.lightColor;
  return stage.cache.get(fmt::format("baked {} {} {} {} {} {} {}", stage.scene.seed, dark.red, dark.green, dark.blue,
                                     light.red, light.green, light.blue),
                         size_t{kBakedTexels} * kBakedTexels * 8,
                         [&] { return mipChainOf(bakeTerrain(terrain, stage.scene.seed), Mipmaps::plain); });
}

}  // namespace

void addTerrain(const Stage& stage, const TerrainSettings& terrain, const GroundCover& cover, Draws& draws) {
  shader::TerrainConstants constants{};
  constants.cells = stage.lattice(terrain.cellSize);
  constants.darkColor = floats(terrain.darkColor);
  constants.lightColor = floats(terrain.lightColor);
  constants.smoothed = stage.endless();
  const std::shared_ptr<const MipChain> tile = terrainTexture(stage, terrain);
  if (tile) {
    const double width = terrain.texture.path.empty() ? terrain.cellSize * kBakedCells : terrain.tile;
    constants.cells = stage.lattice(width);
    // Along z a picture repeats after its own height.
    constants.cells.fraction.y =
        float(std::fmod(stage.origin.y / width, double{tile->picture.size.y} / tile->picture.size.x));
    constants.image = tile->picture;
    constants.image.anisotropy = float(terrain.anisotropy);
  }
  addGround(stage, Program::terrain, constants, cover, draws);
  if (tile && draws.ground) draws.ground->textures[kPictureSlot] = std::shared_ptr<const Texture>(tile, &tile->texture);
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

shader::Fade blendedInto(const Stage& stage, shader::Fade fade, const TerrainSettings& terrain, double distance) {
  // With pixels this large, every octave has settled to its mean.
  Field field{};
  fade.distantColor = floats(field.terrainColor(floats(terrain.darkColor), floats(terrain.lightColor), {}, true, 1));
  if (!terrain.texture.path.empty()) {
    // The last mip level is one texel.
    const std::shared_ptr<const MipChain> tile = terrainTexture(stage, terrain);
    const uint32_t mean = *(tile->texture.texels.end() - tile->texture.width);
    fade.distantColor = floats(glm::dvec3(mean & 255, mean >> 8 & 255, mean >> 16 & 255) / 255.0);
  }
  fade.blendPerMetre = float(1 / distance);
  return fade;
}

void drawTerrain(const Stage& stage, Draws& draws) { addTerrain(stage, stage.scene.plants.terrain, {}, draws); }

}  // namespace sward
