#include <gtest/gtest.h>

#include <memory>

#include "render/gpu/pool.h"
#include "render/gpu/upload_cache.h"

namespace sward::test {
namespace {

TEST(Pool, LendsAThingAgainOnlyOnceItIsBackAndOnlyForItsKey) {
  Pool<char, int> pool;
  int made = 0;
  const auto make = [&] { return ++made; };
  std::shared_ptr<int> first = pool.take('a', make);
  const std::shared_ptr<int> second = pool.take('a', make);
  EXPECT_EQ(*second, 2);
  first.reset();
  EXPECT_EQ(*pool.take('b', make), 3);
  EXPECT_EQ(*pool.take('a', make), 1);
}

TEST(Pool, DestroysAnIdleThingOnlyWhenNoFrameOnTheDeviceCanBeUsingIt) {
  Pool<uint64_t, std::shared_ptr<int>> pool;
  const auto make = [] { return std::make_shared<int>(); };
  const std::weak_ptr<int> watched = *pool.take(0, make);
  for (uint64_t frame = 1; frame <= kFramesOnDevice; ++frame) {
    EXPECT_FALSE(watched.expired()) << frame;
    pool.nextFrame();
    pool.take(frame, make);
  }
  EXPECT_TRUE(watched.expired());
}

TEST(UploadCache, KeepsACopyForJustAsLongAsItsOriginalLives) {
  UploadCache<int, std::shared_ptr<int>> cache;
  const auto upload = [](int value) { return std::make_shared<int>(value); };
  auto original = std::make_shared<const int>(7);
  const std::weak_ptr<int> copy = cache.get(original, upload);
  cache.dropUnused();
  EXPECT_EQ(cache.get(original, upload), copy.lock());
  original.reset();
  cache.dropUnused();
  EXPECT_TRUE(copy.expired());
}

TEST(UploadCache, IsNotFooledByANewOriginalAtAnOldAddress) {
  UploadCache<int, int> cache;
  int place = 0;
  for (place = 1; place <= 2; ++place) {
    EXPECT_EQ(cache.get(std::shared_ptr<const int>(&place, [](const int*) {}), [](int value) { return value; }), place);
  }
}

}  // namespace
}  // namespace sward::test
