#include "job/request/frame_list.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "core/error.h"
#include "job/request/frame_pattern.h"
#include "job/request/shard.h"

namespace sward {
namespace {

TEST(FrameList, ReadsRangesWithSteps) {
  EXPECT_EQ(FrameList::parse("1-3,5,7-20:2").text(), "1-3,5-19:2");
  EXPECT_EQ(FrameList::parse(" 9, 5 - 8 ,0,5").text(), "0,5-9");
  EXPECT_EQ(FrameList::parse("0-9999999").size(), 10'000'000);
  EXPECT_EQ(FrameList::parse("3-4:9223372036854775807").text(), "3");
}

TEST(FrameList, RefusesWhatIsNotAList) {
  for (const char* text : {"", "1,", "-1", "1-", "5-2", "1-9:0", "1-9:-1", "1.5", "x", "1 2", "1-2-3", "10000000",
                           "99999999999999999999"}) {
    EXPECT_THROW(FrameList::parse(text), InputError) << text;
  }
}

TEST(FrameList, RefusesToMergeWithoutEnd) {
  std::string text = "0";
  for (int part = 0; part < 1000; ++part) text += ",1-9999999:2";
  EXPECT_THROW(FrameList::parse(text), InputError);
}

TEST(FrameList, BehavesAsASet) {
  EXPECT_TRUE(rc::check([] {
    std::set<int64_t> model;
    std::string text;
    for (int part = *rc::gen::inRange(1, 7); part > 0; --part) {
      const int first = *rc::gen::inRange(0, 60);
      const int last = first + *rc::gen::inRange(0, 20);
      const int step = *rc::gen::inRange(1, 5);
      text += std::to_string(first) + "-" + std::to_string(last) + ":" + std::to_string(step) + (part > 1 ? "," : "");
      for (int frame = first; frame <= last; frame += step) model.insert(frame);
    }
    const FrameList list = FrameList::parse(text);
    RC_ASSERT(list.size() == std::ssize(model));
    FrameList oneByOne;
    for (const int64_t frame : model) {
      RC_ASSERT(list[oneByOne.size()] == frame);
      oneByOne.append(frame);
    }
    for (int frame = 0; frame < 90; ++frame) RC_ASSERT(list.contains(frame) == model.contains(frame));
    RC_ASSERT(list.text() == oneByOne.text());
    RC_ASSERT(FrameList::parse(list.text()).text() == list.text());
    RC_ASSERT(list.between(20, 40).text() ==
              list.where([](int64_t frame) { return frame >= 20 && frame <= 40; }).text());
  }));
}

TEST(FramePattern, NumbersTheFileAndNotItsFolder) {
  EXPECT_EQ(FramePattern::parse("C#/f####.png")->pathOf(12), "C#/f0012.png");
  EXPECT_EQ(FramePattern::parse("%03d.png")->pathOf(12345), "12345.png");
  EXPECT_EQ(FramePattern::parse("take#1-%d.png")->pathOf(7), "take#1-7.png");
  EXPECT_FALSE(FramePattern::parse("C#/100%.png"));
  EXPECT_EQ(FramePattern::parse("##.png")->frameOf("07"), 7);
  EXPECT_FALSE(FramePattern::parse("##.png")->frameOf("007"));
  EXPECT_FALSE(FramePattern::parse("##.png")->frameOf("7"));
}

TEST(Shards, CoverEachFrameOnceAndEvenly) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Workload> workloads(*rc::gen::inRange(1, 12));
    for (Workload& workload : workloads) workload = {*rc::gen::inRange(1, 40), *rc::gen::arbitrary<bool>()};
    const int count = *rc::gen::inRange(1, 20);

    std::vector<std::vector<int>> times;
    times.reserve(workloads.size());
    for (const Workload& workload : workloads) times.emplace_back(workload.frames);
    std::vector<int64_t> loose(count);
    std::vector<int64_t> whole(count);
    int64_t longestWhole = 0;
    for (int shard = 0; shard < count; ++shard) {
      const std::vector<Share> shares = sharesOf(workloads, {shard, count});
      for (size_t index = 0; index < workloads.size(); ++index) {
        const int64_t size = shares[index].end - shares[index].begin;
        for (int64_t frame = shares[index].begin; frame < shares[index].end; ++frame) ++times[index].at(frame);
        (workloads[index].divisible ? loose : whole)[shard] += size;
        if (workloads[index].divisible) continue;
        RC_ASSERT(size == 0 || size == workloads[index].frames);
        longestWhole = std::max(longestWhole, size);
      }
    }
    for (const std::vector<int>& each : times) RC_ASSERT(each == std::vector<int>(each.size(), 1));
    const auto spread = [](const std::vector<int64_t>& loads) {
      return *std::max_element(loads.begin(), loads.end()) - *std::min_element(loads.begin(), loads.end());
    };
    RC_ASSERT(spread(loose) <= 1);
    RC_ASSERT(spread(whole) <= longestWhole);
  }));
}

}  // namespace
}  // namespace sward
