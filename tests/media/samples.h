#pragma once

#include <gmock/gmock.h>

#include <array>
#include <cstring>
#include <random>
#include <string>

#include "core/error.h"
#include "media/input.h"
#include "media/output.h"
#include "support/ffmpeg_tools.h"
#include "support/shell.h"

namespace sward::test {

using ::testing::HasSubstr;
using Rgba = std::array<uint8_t, 4>;

template <class ColorAt>
Image painted(int width, int height, const ColorAt& colorAt) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) std::memcpy(image.pixel(x, y), Rgba(colorAt(x, y)).data(), 4);
  }
  return image;
}

inline Rgba rgba(int red, int green, int blue, int alpha = 255) {
  return {uint8_t(red), uint8_t(green), uint8_t(blue), uint8_t(alpha)};
}

inline Rgba colorAt(const Image& image, int x, int y) {
  const uint8_t* pixel = image.pixel(x, y);
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

inline Image filled(int width, int height, Rgba color) {
  return painted(width, height, [&](int, int) { return color; });
}

inline Image noise(int width, int height, unsigned seed, bool opaque = true) {
  std::mt19937 random(seed);
  return painted(width, height, [&](int, int) {
    const int bits = int(random());
    return rgba(bits, bits >> 8, bits >> 16, opaque ? 255 : bits >> 24);
  });
}

// Smooth, and different in each frame.
inline Image gradient(int width, int height, int frame) {
  return painted(width, height, [&](int x, int y) { return rgba(40 + x, 60 + 2 * y, 30 + 25 * (frame % 8)); });
}

inline OutputSpec clipSpec(const Folder& folder, const std::string& name, int frames = 3) {
  return {.path = folder.path() / name, .width = 64, .height = 64, .frameCount = frames};
}

template <class FrameAt>
int64_t writeClip(const OutputSpec& spec, const FrameAt& frameAt) {
  checkOutput(spec);
  const auto writer = openWriter(spec);
  for (int frame = 0; frame < spec.frameCount; ++frame) writer->write(writer->prepare(frameAt(frame)));
  return writer->finish([] {});
}

inline int64_t writeGradients(const OutputSpec& spec) {
  return writeClip(spec, [&](int frame) { return gradient(spec.width, spec.height, frame); });
}

inline std::vector<Image> readFrames(const std::filesystem::path& path) {
  std::vector<Image> frames;
  for (const auto reader = openReader(path); const auto frame = reader->next();) frames.push_back(frame->toImage());
  return frames;
}

template <class Error = InputError, class Action>
std::string failureOf(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no failure";
}

inline std::string namesIn(const Folder& folder) {
  return folder.run("find . -mindepth 1 | cut -c3- | sort | xargs").out;
}

}  // namespace sward::test
