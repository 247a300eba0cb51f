#pragma once

#include <random>

#include "runner.h"

namespace sward::bench {

extern const char* const kUsage;

struct Options {
  Words operands{};  // groups to run, or with `page` the results to publish
  std::string filter{};
  std::string backend = "cpu";
  std::string device{};
  unsigned seed = std::random_device{}() % 1'000'000;
  double scale = 1;
  Programs programs{};
  std::string jsonFile{};
  std::string page{};
  bool list = false;
  bool help = false;
};

Options parseOptions(const Words& arguments);

}  // namespace sward::bench
