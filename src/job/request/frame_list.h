#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sward {

// A rising set of frame numbers, held as runs, so that a long clip costs no more than a short one.
// Equal sets have equal text.
class FrameList {
 public:
  struct Run {
    int64_t first = 0;
    int64_t last = 0;
    int64_t step = 1;

    int64_t size() const { return (last - first) / step + 1; }
    bool operator==(const Run&) const = default;
  };

  FrameList() = default;
  static FrameList firstFrames(int64_t count);
  static FrameList only(int64_t frame);
  // Such as "1-3,5,7-20:2", in any order. Anything else is an InputError.
  static FrameList parse(std::string_view text);

  bool empty() const { return runs_.empty(); }
  int64_t size() const { return empty() ? 0 : starts_.back() + runs_.back().size(); }
  int64_t front() const { return runs_.front().first; }
  int64_t back() const { return runs_.back().last; }
  int64_t operator[](int64_t index) const;
  bool contains(int64_t frame) const { return countBelow(frame + 1) > countBelow(frame); }
  std::string text() const;
  bool operator==(const FrameList&) const = default;

  // By index, `end` excluded.
  FrameList slice(int64_t begin, int64_t end) const;
  // By frame number, both included.
  FrameList between(int64_t first, int64_t last) const { return slice(countBelow(first), countBelow(last + 1)); }
  FrameList where(const std::function<bool(int64_t frame)>& keep) const;
  FrameList unitedWith(const FrameList& other) const;

  // The frame must be past the last one.
  void append(int64_t frame);

 private:
  static FrameList unionOf(std::vector<Run> runs);
  int64_t countBelow(int64_t frame) const;
  void append(const Run& run);

  std::vector<Run> runs_;
  std::vector<int64_t> starts_;  // the index of each run's first frame
};

}  // namespace sward
