#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "scene/keys/value.h"

namespace sward {

// Gathers a scene's mistakes, so that one run reports them all.
class Problems {
 public:
  void add(const Origin& origin, std::string_view message);
  bool empty() const { return lines_.empty(); }
  // There are as many as anyone would read, and looking for more is wasted time.
  bool full() const;
  // As one InputError, each file's in the order of its lines.
  void throwIfAny() const;

 private:
  struct Line {
    std::string source{};
    uint32_t line = 0;
    uint32_t column = 0;
    std::string message{};

    auto parts() const { return std::tie(source, line, column, message); }
    bool operator==(const Line&) const = default;
    bool operator<(const Line& other) const { return parts() < other.parts(); }
  };
  std::vector<Line> lines_;
};

struct NearestName {
  std::string name{};
  bool close = false;  // enough to be a slip
};

NearestName nearestName(std::string_view typed, std::span<const std::string> known);

}  // namespace sward
