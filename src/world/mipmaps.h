#pragma once

#include "core/image.h"
#include "render/frame.h"
#include "scene/keys/techniques.h"
#include "shaders/constants/picture.h"

namespace sward {

// A texture with its mip levels one under another, and what a shader needs to know of it.
struct MipChain {
  Texture texture{};
  shader::Picture picture{};
};

// Larger pictures are halved until they fit, so that the chain is a texture that every device takes.
constexpr int kMostTexelsASide = 4096;

// Colour is averaged by alpha, and spreads into clear texels so that filtering leaves no dark fringe.
// With Mipmaps::coverage, each level's alpha is scaled so that as much of it reaches `cutoff` as of the first.
MipChain mipChainOf(const Image& straight, Mipmaps mipmaps, double cutoff = 0);

// The picture as it is.
MipChain singleLevelOf(const Image& image);

// The same, as ResourceCache calls it.
inline MipChain mipChainOfPicture(const std::shared_ptr<const Image>& image, Mipmaps mipmaps, double cutoff) {
  return mipChainOf(*image, mipmaps, cutoff);
}

}  // namespace sward
