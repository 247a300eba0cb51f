#include "job/request/frame_list.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/whole_number.h"
#include "scene/keys/scene.h"

namespace sward {
namespace {

FrameList::Run parseRun(std::string_view text) {
  const size_t colon = text.find(':');
  const std::string_view range = text.substr(0, colon);
  const size_t dash = range.find('-');
  const auto first = parseWholeNumber(range.substr(0, dash));
  const auto last = dash == std::string_view::npos ? first : parseWholeNumber(range.substr(dash + 1));
  const auto step = colon == std::string_view::npos ? 1 : parseWholeNumber(text.substr(colon + 1));
  if (!first || !last || !step) {
    throw InputError(fmt::format("'{}' is not a frame or a range of frames, such as 12, 0-59 or 7-20:2", text));
  }
  if (*last < *first) throw InputError(fmt::format("the frames '{}' run backwards", text));
  if (*step == 0) throw InputError(fmt::format("the frames '{}' have a step of 0", text));
  if (*last >= kMostFrames) throw InputError(fmt::format("'{}' is past the limit of 10 million frames", text));
  return {.first = *first, .last = *last - (*last - *first) % *step, .step = std::min<int64_t>(*step, kMostFrames)};
}

}  // namespace

FrameList FrameList::firstFrames(int64_t count) { return count > 0 ? unionOf({{.last = count - 1}}) : FrameList(); }

FrameList FrameList::only(int64_t frame) { return unionOf({{.first = frame, .last = frame}}); }

FrameList FrameList::parse(std::string_view text) {
  std::vector<Run> runs;
  int64_t named = 0;
  for (size_t start = 0; start <= text.size();) {
    const size_t comma = std::min(text.find(',', start), text.size());
    runs.push_back(parseRun(text.substr(start, comma - start)));
    // Merging ranges that overlap takes time for each frame that they name.
    named += runs.back().size();
    if (named > int64_t{10} * kMostFrames)
      throw InputError("the ranges overlap too much: they name over 100 million frames");
    start = comma + 1;
  }
  return unionOf(std::move(runs));
}

int64_t FrameList::operator[](int64_t index) const {
  const size_t run = std::upper_bound(starts_.begin(), starts_.end(), index) - starts_.begin() - 1;
  return runs_[run].first + (index - starts_[run]) * runs_[run].step;
}

int64_t FrameList::countBelow(int64_t frame) const {
  const auto run = std::partition_point(runs_.begin(), runs_.end(), [&](const Run& each) { return each.last < frame; });
  if (run == runs_.end()) return size();
  return starts_[run - runs_.begin()] + (std::max<int64_t>(frame - run->first, 0) + run->step - 1) / run->step;
}

std::string FrameList::text() const {
  std::string text;
  for (const Run& run : runs_) {
    text += fmt::format("{}{}", text.empty() ? "" : ",", run.first);
    if (run.size() == 1) continue;
    text += fmt::format("{}{}", run.size() == 2 && run.step > 1 ? ',' : '-', run.last);
    if (run.size() > 2 && run.step > 1) text += fmt::format(":{}", run.step);
  }
  return text;
}

FrameList FrameList::slice(int64_t begin, int64_t end) const {
  FrameList part;
  for (size_t index = 0; index < runs_.size(); ++index) {
    const Run& run = runs_[index];
    const int64_t from = std::max<int64_t>(begin - starts_[index], 0);
    const int64_t to = std::min(end - starts_[index], run.size());
    if (from < to) part.append({run.first + from * run.step, run.first + (to - 1) * run.step, run.step});
  }
  return part;
}

FrameList FrameList::where(const std::function<bool(int64_t frame)>& keep) const {
  FrameList kept;
  for (const Run& run : runs_) {
    for (int64_t frame = run.first; frame <= run.last; frame += run.step) {
      if (keep(frame)) kept.append(frame);
    }
  }
  return kept;
}

FrameList FrameList::unitedWith(const FrameList& other) const {
  if (other == *this) return other;
  std::vector<Run> runs = runs_;
  runs.insert(runs.end(), other.runs_.begin(), other.runs_.end());
  return unionOf(std::move(runs));
}

FrameList FrameList::unionOf(std::vector<Run> runs) {
  std::sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) { return a.first < b.first; });
  FrameList united;
  for (auto group = runs.begin(); group != runs.end();) {
    // Runs inside an unbroken one add nothing. Only those that interleave are merged frame by frame.
    int64_t last = group->last;
    auto end = group + 1;
    for (; end != runs.end() && end->first <= last; ++end) last = std::max(last, end->last);
    if (end == group + 1 || (group->step == 1 && group->last == last)) {
      united.append(*group);
    } else {
      std::vector<bool> present(last - group->first + 1);
      for (auto run = group; run != end; ++run) {
        for (int64_t frame = run->first; frame <= run->last; frame += run->step) present[frame - group->first] = true;
      }
      for (int64_t frame = group->first; frame <= last; ++frame) {
        if (present[frame - group->first]) united.append(frame);
      }
    }
    group = end;
  }
  return united;
}

void FrameList::append(int64_t frame) {
  if (!empty() && runs_.back().size() == 1) runs_.back().step = frame - back();
  if (!empty() && frame == back() + runs_.back().step) {
    runs_.back().last = frame;
    return;
  }
  // A neighbour reads better with this frame than as the end of a wide pair: 0,5-9 and not 0,5,6-9.
  if (!empty() && runs_.back().size() == 2 && frame == back() + 1) {
    runs_.back() = {.first = runs_.back().first, .last = runs_.back().first};
    starts_.push_back(size());
    runs_.push_back({.first = frame - 1, .last = frame});
    return;
  }
  starts_.push_back(size());
  runs_.push_back({.first = frame, .last = frame});
}

void FrameList::append(const Run& run) {
  // After three frames the last run has this one's step, wherever the first two went.
  for (int64_t index = 0; index < std::min<int64_t>(run.size(), 3); ++index) append(run.first + index * run.step);
  runs_.back().last = run.last;
}

}  // namespace sward
