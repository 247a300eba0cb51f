#include "render/validation.h"

#include <gmock/gmock.h>

#include <functional>

#include "core/error.h"

namespace sward::test {
namespace {

// The second pass sums the first one's picture.
Frame soundFrame() {
  Frame frame;
  const Constants perPass = constantsOf(shader::PassConstants{});
  frame.passes.push_back({.target = frame.add({8, 8}), .samples = 4, .constants = perPass});
  frame.passes.push_back({.target = frame.add({8, 8}), .constants = perPass});
  frame.passes[1].draws.push_back({.program = Program::sum, .constants = constantsOf(shader::SumConstants{})});
  frame.passes[1].draws[0].textures[slot::picture] = TargetId(0);
  return frame;
}

TEST(Validation, NamesTheRuleThatAFrameBreaks) {
  EXPECT_NO_THROW(validate(soundFrame()));
  const auto expectRefusal = [](const char* rule, const std::function<void(Frame&, Draw&)>& spoil) {
    Frame frame = soundFrame();
    spoil(frame, frame.passes[1].draws[0]);
    EXPECT_THAT([&] { validate(frame); }, testing::ThrowsMessage<RunError>(testing::HasSubstr(rule)));
  };
  expectRefusal("the last pass", [](Frame& frame, Draw&) { frame.passes.clear(); });
  expectRefusal("the last pass", [](Frame& frame, Draw&) { frame.targets[1].format = Format::rgba32f; });
  expectRefusal("pixels a side", [](Frame& frame, Draw&) { frame.targets[0].height = 0; });
  expectRefusal("4 for rgba8", [](Frame& frame, Draw&) { frame.targets[0].format = Format::depth; });
  expectRefusal("one of the targets", [](Frame& frame, Draw&) { frame.passes[0].target = TargetId(2); });
  expectRefusal("goes on from", [](Frame& frame, Draw&) { frame.passes[1].clear.reset(); });
  expectRefusal("a pass has its constants", [](Frame& frame, Draw&) { frame.passes[0].constants.pop_back(); });
  expectRefusal("its program's constants", [](Frame&, Draw& draw) { draw.program = Program::blade; });
  expectRefusal("vertices", [](Frame&, Draw& draw) { draw.vertexCount = kMostVertices + 1; });
  expectRefusal("instances", [](Frame&, Draw& draw) { draw.instanceCount = -1; });
  expectRefusal("not empty", [](Frame&, Draw& draw) { draw.buffers[slot::runs] = std::make_shared<WordBuffer>(); });
  expectRefusal("earlier passes", [](Frame&, Draw& draw) { draw.textures[slot::picture] = TargetId(1); });
  expectRefusal("a texel for each", [](Frame&, Draw& draw) {
    draw.textures[slot::picture] = std::make_shared<const Texture>(Texture{.width = 2, .height = 2, .texels = {0}});
  });
}

}  // namespace
}  // namespace sward::test
