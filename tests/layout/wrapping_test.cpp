#include <gmock/gmock.h>

#include "support/shell.h"

namespace sward::test {
namespace {

Outcome wrap(const std::string& block, const std::string& varyings) {
  const Folder folder;
  folder.write("block.h", "struct Block {\n" + block + "\n};\n");
  folder.write("a.hlsl", "struct Varyings {\n" + varyings + "\n};\n");
  return folder.run("here=$PWD; cd " + shellWord(SWARD_SOURCE_DIR) + " && " + shellWord(SWARD_CMAKE) +
                    R"( -DNAME=a -DBLOCKS="$here/block.h" -DSOURCES="$here/a.hlsl" -DFOLDER="$here/out")"
                    " -P cmake/wrap_program.cmake");
}

TEST(WrappingAProgram, StopsAtAMemberThatItCannotRead) {
  EXPECT_EQ(wrap("float4 a;  // one; two", "nointerpolation Real3 b;\nwithDerivatives Real2 c;").exitCode, 0);
  for (const char* block : {"float a, b;", "float4 a[2];", "float a = 1;"})
    EXPECT_THAT(wrap(block, "Real b;").err, testing::HasSubstr("Cannot read `float")) << block;
  for (const char* varyings : {"Real a, b;", "Bits a;", "centroid Real a;"})
    EXPECT_THAT(wrap("float4 a;", varyings).err, testing::HasSubstr("Cannot read")) << varyings;
  EXPECT_THAT(wrap("float4 a;", "withDerivatives Real3 b;").err, testing::HasSubstr("Only one Real2"));
}

}  // namespace
}  // namespace sward::test
