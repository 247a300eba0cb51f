#include "world/resource_cache.h"

#include <gtest/gtest.h>

#include <string>

namespace sward::test {
namespace {

std::string repeated(const std::string& text, int count) { return count == 0 ? "" : text + repeated(text, count - 1); }
std::string numbered(const std::string& text, int count) { return text + std::to_string(count); }

TEST(ResourceCache, TellsEntriesApartByTheirMakerAndEveryInput) {
  ResourceCache cache;
  const std::string a = "a", b = "b";
  const auto first = cache.get<repeated>(1, a, 2);
  EXPECT_EQ(*first, "aa");
  EXPECT_EQ(*cache.get<repeated>(1, b, 2), "bb");
  EXPECT_EQ(*cache.get<repeated>(1, a, 3), "aaa");
  EXPECT_EQ(*cache.get<numbered>(1, a, 2), "a2");
  EXPECT_EQ(cache.get<repeated>(1, a, 2), first);
}

}  // namespace
}  // namespace sward::test
