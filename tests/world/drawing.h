#pragma once

#include <functional>
#include <string>

#include "world/frame/composer.h"

namespace sward::test {

// A scene drawn on the CPU in this process.
class Drawing {
 public:
  // `overrides` are as for --set.
  explicit Drawing(const std::string& toml, const std::vector<std::string>& overrides = {});

  Frame frame(int64_t number = 0) const;
  Image image(int64_t number = 0) const;
  Image overdraw() const;

  Scene scene;
  Pictures pictures;

 private:
  Composer composer_;
};

// Over red, green and blue, from row `top` down.
double meanDifference(const Image& a, const Image& b, int top = 0);
// The mean difference between successive frames.
double flicker(const Drawing& drawing, int steps, int top = 0);
double meanOf(const Image& image, int channel, int top = 0, int bottom = -1);
double shareOf(const Image& image, const std::function<bool(const uint8_t* pixel)>& counts);
int64_t instancesIn(const Pass& pass);

}  // namespace sward::test
