#include <nlohmann/json.hpp>

#include "program.h"

namespace sward::test {
namespace {

// Scripts read these files, so what version 1 had must stay where it was, with its type.
class Formats : public Program {
 protected:
  static void expectAllOf(const std::string& sampleName, const std::string& text) {
    const auto sample = nlohmann::json::parse(readFile(SWARD_SOURCE_DIR "/tests/job/" + sampleName));
    const auto now = nlohmann::json::parse(text);
    EXPECT_EQ(now["version"], sample["version"]);
    const auto members = now.flatten();
    const auto sampled = sample.flatten();
    for (const auto& member : sampled.items()) {
      ASSERT_TRUE(members.contains(member.key())) << member.key();
      EXPECT_STREQ(members[member.key()].type_name(), member.value().type_name()) << member.key();
    }
  }
};

TEST_F(Formats, ThePlanKeepsVersionOne) {
  expectAllOf("plan-v1.json", outputOf("render a.toml -o 'f/##.png' --dry-run --stats s.json --report r"));
}

TEST_F(Formats, TheStatisticsKeepVersionOne) {
  expectAllOf("stats-v1.json", outputOf("render a.toml -o a.png --stats -"));
}

}  // namespace
}  // namespace sward::test
