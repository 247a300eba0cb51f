#include "world/mipmaps.h"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <cstring>

#include "core/block_mean.h"
#include "world/field.h"

namespace sward {
namespace {

// An alpha test on fewer texels could only keep all of a card or none of it.
constexpr int kFewestTestedTexels = 4;
constexpr int kCoverageProbes = 48;

Image halved(const Image& image) {
  Image half(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1));
  const auto column = [&](int x) { return x * image.width() / half.width(); };
  const auto row = [&](int y) { return y * image.height() / half.height(); };
  tbb::parallel_for(0, half.height(), [&](int y) {
    for (int x = 0; x < half.width(); ++x) {
      const BlockMean mean(image, column(x), row(y), column(x + 1), row(y + 1));
      uint8_t* texel = half.pixel(x, y);
      mean.storeIn(texel);
      // A texel with any colour in it must never be taken for clear.
      if (texel[3] == 0 && mean.greatestAlpha() > 0) texel[3] = 1;
    }
  });
  return half;
}

void fillClearTexels(Image& level, const Image& coarser) {
  for (int y = 0; y < level.height(); ++y) {
    for (int x = 0; x < level.width(); ++x) {
      if (level.pixel(x, y)[3] != 0) continue;
      std::memcpy(level.pixel(x, y),
                  coarser.pixel(x * coarser.width() / level.width(), y * coarser.height() / level.height()), 3);
    }
  }
}

// The level's alpha as a shader filters it, at a grid of points, from the most opaque down.
std::vector<float> filteredAlphas(const Image& level) {
  Field field{};
  field.picture = {reinterpret_cast<const uint32_t*>(level.bytes().data()), uint32_t(level.width()),
                   uint32_t(level.width() * level.height() - 1), 0};
  const shader::Picture picture{{float(level.width()), float(level.height())}, 0, 1};
  std::vector<float> alphas;
  for (int row = 0; row < kCoverageProbes; ++row) {
    for (int column = 0; column < kCoverageProbes; ++column) {
      // Each row is shifted, since strokes run straight down a card.
      const float u = (float(column) + shader::scalar::frac(0.618f * float(row))) / kCoverageProbes;
      alphas.push_back(field.bilinear(picture, {u, (float(row) + 0.5f) / kCoverageProbes}, 0, false).w);
    }
  }
  std::sort(alphas.begin(), alphas.end(), std::greater());
  return alphas;
}

void keepCoverage(std::vector<Image>& levels, double cutoff) {
  const std::vector<float> first = filteredAlphas(levels.front());
  const auto passing = size_t(std::count_if(first.begin(), first.end(), [&](float alpha) { return alpha >= cutoff; }));
  if (passing == 0 || passing == first.size()) return;
  for (size_t level = 1; level < levels.size(); ++level) {
    const double scale = cutoff / std::max(filteredAlphas(levels[level])[passing - 1], 0.01f);
    const std::span<uint8_t> bytes = levels[level].bytes();
    for (size_t index = 3; index < bytes.size(); index += 4)
      bytes[index] = uint8_t(std::min(std::ceil(bytes[index] * scale), 255.0));
  }
}

MipChain stacked(const std::vector<Image>& levels) {
  const Image& first = levels.front();
  const auto rowOf = [&](size_t level) { return int(Field{}.levelRow(float(first.height()), float(level))); };
  MipChain chain{.texture = {.width = first.width(), .height = rowOf(levels.size() - 1) + levels.back().height()},
                 .picture = {{float(first.width()), float(first.height())}, float(levels.size() - 1), 1}};
  chain.texture.texels.resize(size_t(chain.texture.width) * chain.texture.height);
  for (size_t level = 0; level < levels.size(); ++level) {
    uint32_t* top = &chain.texture.texels[size_t(rowOf(level)) * first.width()];
    for (int y = 0; y < levels[level].height(); ++y)
      std::memcpy(top + size_t(y) * first.width(), levels[level].pixel(0, y), levels[level].rowBytes());
  }
  return chain;
}

}  // namespace

MipChain mipChainOf(const Image& straight, Mipmaps mipmaps, double cutoff) {
  const auto longerSide = [](const Image& image) { return std::max(image.width(), image.height()); };
  std::vector<Image> levels{longerSide(straight) > kMostTexelsASide ? halved(straight) : straight.clone()};
  while (longerSide(levels.front()) > kMostTexelsASide) levels.front() = halved(levels.front());
  while (longerSide(levels.back()) > 1) levels.push_back(halved(levels.back()));
  for (size_t level = levels.size() - 1; level > 0; --level) fillClearTexels(levels[level - 1], levels[level]);

  if (mipmaps == Mipmaps::none) levels.resize(1);
  if (mipmaps == Mipmaps::coverage) {
    while (levels.size() > 1 && longerSide(levels.back()) < kFewestTestedTexels) levels.pop_back();
    keepCoverage(levels, cutoff);
  }
  return stacked(levels);
}

MipChain singleLevelOf(const Image& image) { return stacked({image}); }

}  // namespace sward
