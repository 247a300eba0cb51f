#include "job/run/pipeline.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>

#include "core/error.h"
#include "platform/machine.h"
#include "support/shell.h"

namespace sward {
namespace {

struct Record {
  std::vector<int64_t> written{};
  bool finished = false;
  int64_t failAt = -1;
};

struct Traffic {
  std::atomic<int> inFlight{0};
  std::atomic<int> most{0};
};

class RecordingClipSteps : public ClipSteps {
 public:
  RecordingClipSteps(Record& record, Traffic& traffic) : record_(record), traffic_(traffic) {}

  std::future<Image> start(int64_t /*index*/) override {
    const int now = ++traffic_.inFlight;
    for (int most = traffic_.most; most < now && !traffic_.most.compare_exchange_weak(most, now);) {
    }
    return std::async(std::launch::deferred, [] { return Image(); });
  }
  std::vector<PreparedFrame> prepare(int64_t index, const Image& /*picture*/) override {
    if (index == record_.failAt) throw RunError("broken");
    return {{.size = size_t(index)}};
  }
  void write(const std::vector<PreparedFrame>& prepared) override {
    record_.written.push_back(int64_t(prepared.front().size));
    --traffic_.inFlight;
  }
  void finish() override { record_.finished = true; }

 private:
  Record& record_;
  Traffic& traffic_;
};

struct Trial {
  std::vector<Record> records{};
  Traffic traffic{};
  int64_t advanced = 0;
  std::vector<std::exception_ptr> errors{};

  void run(const std::vector<int64_t>& frameCounts, int threads, const PipelineLimits& limits) {
    records.resize(frameCounts.size());
    const PipelineWork work{
        .frameCounts = frameCounts,
        .open = [&](size_t clip) { return std::make_unique<RecordingClipSteps>(records[clip], traffic); },
        .advanced = [&](int64_t frames) { advanced += frames; }};
    withThreads(threads, [&] { errors = runPipeline(work, limits); });
  }
};

TEST(Pipeline, WritesEachClipInOrderWithinItsBound) {
  const std::vector<int64_t> frameCounts{500, 0, 1, 1, 37};
  for (const int threads : {1, 7}) {
    Trial trial;
    trial.run(frameCounts, threads, {.framesAtWork = 5, .framesAhead = 2, .finishTogether = true});
    for (size_t clip = 0; clip < frameCounts.size(); ++clip) {
      std::vector<int64_t> expected(frameCounts[clip]);
      std::iota(expected.begin(), expected.end(), 0);
      EXPECT_EQ(trial.records[clip].written, expected);
      EXPECT_EQ(trial.records[clip].finished, frameCounts[clip] > 0);
    }
    EXPECT_LE(trial.traffic.most, 7);
  }
}

TEST(Pipeline, StartsFramesAheadEvenOnOneThread) {
  Trial trial;
  trial.run({20}, 1, {.framesAtWork = 1, .framesAhead = 2});
  EXPECT_EQ(trial.traffic.most, 3);
}

TEST(Pipeline, AbandonsAFailedClipAndFinishesTheOthers) {
  Trial trial{.records = {{}, {.failAt = 3}, {}}};
  trial.run({4, 10'000'000, 4}, 3, {.framesAtWork = 4, .framesAhead = 2});
  EXPECT_TRUE(trial.records[0].finished && trial.records[2].finished);
  EXPECT_FALSE(trial.records[1].finished);
  EXPECT_TRUE(!trial.errors[0] && trial.errors[1] && !trial.errors[2]);
  EXPECT_EQ(trial.advanced, 10'000'008);
}

TEST(ControlGroups, TheTightestAncestorCounts) {
  const test::Folder root;
  root.write("proc/self/cgroup", "0::/jobs/7\n");
  root.write("sys/fs/cgroup/jobs/7/memory.max", "max\n");
  root.write("sys/fs/cgroup/jobs/7/cpu.max", "250000 100000\n");
  root.write("sys/fs/cgroup/jobs/memory.max", "5000000\n");
  root.write("sys/fs/cgroup/jobs/cpu.max", "max 100000\n");
  root.write("sys/fs/cgroup/memory.max", "9000000\n");
  EXPECT_EQ(controlGroupLimits(root.path()).bytes, 5'000'000);
  EXPECT_EQ(controlGroupLimits(root.path()).processors, 3);
}

TEST(ControlGroups, VersionOneIsReadToo) {
  const test::Folder root;
  root.write("proc/self/cgroup", "5:cpu,cpuacct:/docker/x\n4:memory:/docker/x\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "7000000\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(controlGroupLimits(root.path()).bytes, 7'000'000);
  EXPECT_FALSE(controlGroupLimits(root.path()).processors);
}

}  // namespace
}  // namespace sward
