#include "shaders/constants/card.h"
#include "world/mipmaps.h"
#include "world/techniques/ground.h"
#include "world/techniques/techniques.h"

namespace sward {
namespace {

static_assert(shader::kAlphaToCoverage == uint32_t(CardAlpha::coverage) &&
              shader::kAlphaBlend == uint32_t(CardAlpha::blend));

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
      const float middle =
          (8 + 112 * chance(Field::kStrokePlaceStream) + 36 * (chance(Field::kStrokeLeanStream) - 0.5f) * along) *
          scale;
      const float halfWidth = (6 + 7 * chance(Field::kStrokeWidthStream)) * (1 - float(card.taper) * along) *
                              float(card.strokeWidth) * scale;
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

// The classic card's clear texels are black, and darken its edges.
MipChain paintedCard(const CardSettings& card, int seed, bool classic, Mipmaps mipmaps, double cutoff) {
  const Image painted = paintCard(card, seed);
  return classic ? singleLevelOf(painted) : mipChainOf(painted, mipmaps, cutoff);
}

std::shared_ptr<const MipChain> cardTexture(const DrawContext& context, const BillboardSettings& cards) {
  // Blending has no cutoff, so plain mipmaps already keep its coverage.
  const Mipmaps mipmaps =
      cards.alpha == CardAlpha::blend && cards.mipmaps == Mipmaps::coverage ? Mipmaps::plain : cards.mipmaps;
  const double cutoff = mipmaps == Mipmaps::coverage ? cards.cutoff : 0;
  if (!cards.texture.path.empty()) {
    const std::shared_ptr<const Image>& image = context.pictures.color.at(cards.texture.path);
    return context.cache.get<mipChainOfPicture>(2 * image->bytes().size(), image, mipmaps, cutoff);
  }
  const bool classic = mipmaps == Mipmaps::none && cards.alpha == CardAlpha::test;
  return context.cache.get<paintedCard>(size_t(cards.card.size) * cards.card.size * 8, cards.card, context.scene.seed,
                                        classic, mipmaps, cutoff);
}

}  // namespace

void addCards(const DrawContext& context, const BillboardSettings& cards, uint32_t band, const Planter& planter,
              Draws& draws) {
  const shader::Sway sway = swayOf(context, {0.5 * cards.height / 1.6, 0}, {1.5, 3.0}, 0.4);
  const double widest = cards.width * (cards.thinningDistance ? Field::kMostWidening : 1);
  const Planting planting =
      planter(context.reachOf(Field::kTallestPlant * cards.height, widest / 2 + context.field.swayBound(sway)));
  const std::shared_ptr<const MipChain> card = cardTexture(context, cards);
  const int quads = int(cards.shape) + 1;
  const bool blends = cards.alpha == CardAlpha::blend && !context.castsShadows;
  Draw draw = context.draw(
      Program::card, shader::CardConstants{.placement = planting.placement,
                                           .sway = sway,
                                           .image = card->picture,
                                           .width = float(cards.width),
                                           .height = float(cards.height),
                                           .cutoff = float(cards.cutoff),
                                           .quads = uint32_t(quads),
                                           .alpha = uint32_t(context.castsShadows ? CardAlpha::test : cards.alpha),
                                           .band = band,
                                           .unused = {}});
  draw.textures[slot::picture] = std::shared_ptr<const Texture>(card, &card->texture);
  draw.vertexCount = 6 * quads - 2;
  if (blends) {
    draw.depth = Depth::test;
    draw.blend = Blend::over;
  }
  planting.addTo(blends ? draws.overlaid : draws.solid, std::move(draw));
}

static void drawBillboard(const DrawContext& context, Draws& draws) {
  const BillboardSettings& cards = context.scene.plants.billboard;
  const Disc disc{.count = cards.count,
                  .radius = cards.radius,
                  .thinningDistance = cards.thinningDistance,
                  .farthestFirst = cards.alpha == CardAlpha::blend};
  addSoil(context, {.plantHeight = cards.height}, draws);
  addCards(context, cards, 0, [&](Reach reach) { return scatterOver(context, disc, reach); }, draws);
}

static size_t billboardBytes(const Plants& plants, size_t pixels) {
  return bytesToScatter(plants.billboard.count, plants.billboard.alpha == CardAlpha::blend, pixels);
}

TechniqueRenderer billboardRenderer() { return {.draw = drawBillboard, .plantBytes = billboardBytes}; }

}  // namespace sward
