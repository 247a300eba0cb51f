#include <fmt/format.h>

#include "grass/ground.h"
#include "grass/mipmaps.h"
#include "grass/techniques.h"
#include "shaders/constants/card.h"

namespace sward {
namespace {

// Strokes are laid out on a card of this many texels, whatever its real size.
constexpr float kClassicCardSize = 128;

Image paintCard(const CardSettings& card, int seed) {
  Field field = seededField(seed);
  Image image(card.size, card.size);
  std::fill(image.bytes().begin(), image.bytes().end(), 0);
  const float scale = float(card.size) / kClassicCardSize;
  for (int stroke = 0; stroke < card.strokes; ++stroke) {
    const auto chance = [&](uint32_t stream) { return field.random(field.keyOf(uint32_t(stroke), 1), stream); };
    for (int row = 0; row < card.size; ++row) {
      const float along = 1.0f - float(row) / float(card.size - 1);
      const float middle = (8 + 112 * chance(0) + 36 * (chance(2) - 0.5f) * along) * scale;
      const float halfWidth = (6 + 7 * chance(1)) * (1 - float(card.taper) * along) * float(card.strokeWidth) * scale;
      const auto tone = [&](double root, double tip) {
        return uint8_t(shader::scalar::lerp(float(std::round(root * 255)), float(std::round(tip * 255)), along));
      };
      const std::array<uint8_t, 4> texel{tone(card.rootColor.red, card.tipColor.red),
                                         tone(card.rootColor.green, card.tipColor.green),
                                         tone(card.rootColor.blue, card.tipColor.blue), 255};
      for (int x = std::max(0, int(middle - halfWidth)); x <= std::min(card.size - 1, int(middle + halfWidth)); ++x) {
        std::copy(texel.begin(), texel.end(), image.pixel(x, row));
      }
    }
  }
  return image;
}

std::shared_ptr<const MipChain> cardTexture(const Stage& stage, const BillboardSettings& cards) {
  // Blending has no cutoff, so plain mipmaps already keep its coverage.
  const Mipmaps mipmaps =
      cards.alpha == CardAlpha::blend && cards.mipmaps == Mipmaps::coverage ? Mipmaps::plain : cards.mipmaps;
  const double cutoff = mipmaps == Mipmaps::coverage ? cards.cutoff : 0;
  if (!cards.texture.path.empty()) {
    const std::shared_ptr<const Image>& image = stage.pictures.color.at(cards.texture.path);
    return stage.cache.get(
        fmt::format("card {} {} {}", fmt::ptr(image.get()), int(mipmaps), cutoff), 2 * image->bytes().size(),
        [&] { return mipChainOf(*image, mipmaps, cutoff); }, image);
  }
  const CardSettings& card = cards.card;
  // The classic card's clear texels are black, and darken its edges.
  const bool classic = mipmaps == Mipmaps::none && cards.alpha == CardAlpha::test;
  const std::string key =
      fmt::format("painted {} {} {} {} {} {} {} {} {} {} {} {} {} {}", stage.scene.seed, classic, int(mipmaps), cutoff,
                  card.size, card.strokes, card.strokeWidth, card.taper, card.rootColor.red, card.rootColor.green,
                  card.rootColor.blue, card.tipColor.red, card.tipColor.green, card.tipColor.blue);
  return stage.cache.get(key, size_t(card.size) * card.size * 8, [&] {
    const Image painted = paintCard(card, stage.scene.seed);
    return classic ? singleLevelOf(painted) : mipChainOf(painted, mipmaps, cutoff);
  });
}

}  // namespace

void addCards(const Stage& stage, const BillboardSettings& cards, uint32_t band, const Planter& planter, Draws& draws) {
  const shader::Sway sway = swayOf(stage, {0.5 * cards.height / 1.6, 0}, {1.5, 3.0}, 0.4);
  const double widest = cards.width * (cards.thinningDistance ? Field::kMostWidening : 1);
  const Planting planting =
      planter(stage.reachOf(Field::kTallestPlant * cards.height, widest / 2 + stage.field.swayBound(sway)));
  const std::shared_ptr<const MipChain> card = cardTexture(stage, cards);
  const int quads = int(cards.shape) + 1;
  const bool blends = cards.alpha == CardAlpha::blend && !stage.castsShadows;
  Draw draw = stage.draw(Program::card,
                         shader::CardConstants{.placement = planting.placement,
                                               .sway = sway,
                                               .image = card->picture,
                                               .width = float(cards.width),
                                               .height = float(cards.height),
                                               .cutoff = float(cards.cutoff),
                                               .quads = uint32_t(quads),
                                               .alpha = uint32_t(stage.castsShadows ? CardAlpha::test : cards.alpha),
                                               .band = band,
                                               .unused = {}});
  draw.textures[kPictureSlot] = std::shared_ptr<const Texture>(card, &card->texture);
  draw.vertexCount = 6 * quads - 2;
  if (blends) {
    draw.depth = Depth::test;
    draw.blend = Blend::over;
  }
  planting.addTo(blends ? draws.overlaid : draws.solid, std::move(draw));
}

void drawBillboard(const Stage& stage, Draws& draws) {
  const BillboardSettings& cards = stage.scene.plants.billboard;
  const Disc disc{.count = cards.count,
                  .radius = cards.radius,
                  .thinningDistance = cards.thinningDistance,
                  .farthestFirst = cards.alpha == CardAlpha::blend};
  addSoil(stage, {.plantHeight = cards.height}, draws);
  addCards(stage, cards, 0, [&](Reach reach) { return scatterOver(stage, disc, reach); }, draws);
}

}  // namespace sward
