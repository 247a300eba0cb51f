#include "render/validation.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/image.h"

namespace sward {
namespace {

void require(bool holds, std::string_view rule) {
  if (!holds) throw RunError(fmt::format("a frame cannot be drawn: {}", rule));
}

bool isDrawn(TargetId id, const std::vector<bool>& drawn) { return size_t(id) < drawn.size() && drawn[size_t(id)]; }

void validateTexture(const TextureBinding& binding, const Pass& pass, const std::vector<bool>& drawn) {
  if (const auto* id = std::get_if<TargetId>(&binding)) {
    require(isDrawn(*id, drawn) && *id != pass.target, "a draw reads only the other targets of earlier passes");
  } else if (const auto* shared = std::get_if<std::shared_ptr<const Texture>>(&binding); shared != nullptr && *shared) {
    const Texture& texture = **shared;
    require(texture.format == Format::rgba8 || texture.format == Format::r32f, "a texture is rgba8 or r32f");
    require(texture.width > 0 && texture.height > 0 && texture.texels.size() == size_t(texture.width) * texture.height,
            "a texture has a texel for each place");
  }
}

void validateDraw(const Draw& draw, const Pass& pass, const std::vector<bool>& drawn) {
  require(size_t(draw.program) < kProgramNames.size() &&
              draw.constants.size() == kProgramConstantBytes[size_t(draw.program)],
          "a draw has its program's constants");
  require(draw.vertexCount >= 3 && draw.vertexCount <= kMostVertices, "a strip has 3 to 34 vertices");
  require(draw.instanceCount >= 0, "a count of instances is not negative");
  for (const auto& buffer : draw.buffers) require(!buffer || !buffer->empty(), "a buffer is not empty");
  for (const TextureBinding& binding : draw.textures) validateTexture(binding, pass, drawn);
}

}  // namespace

void validate(const Frame& frame) {
  for (const Target& target : frame.targets) {
    require(std::min(target.width, target.height) >= 1 && std::max(target.width, target.height) <= kMostPixelsASide,
            "a target is 1 to 16384 pixels a side");
    require(target.format != Format::r32f, "no target is r32f");
  }
  std::vector<bool> drawn(frame.targets.size());
  for (const Pass& pass : frame.passes) {
    require(size_t(pass.target) < frame.targets.size(), "a pass draws into one of the targets");
    const Format format = frame.target(pass.target).format;
    require(pass.samples == 1 || (pass.samples == 4 && format == Format::rgba8), "a pass has 1 sample, or 4 for rgba8");
    require(pass.clear || (pass.samples == 1 && format != Format::depth && isDrawn(pass.target, drawn)),
            "only a colour pass of one sample goes on from an earlier one");
    require(pass.constants.size() == sizeof(shader::PassConstants), "a pass has its constants");
    for (const Draw& draw : pass.draws) validateDraw(draw, pass, drawn);
    drawn[size_t(pass.target)] = true;
  }
  require(!frame.passes.empty() && frame.target(frame.passes.back().target).format == Format::rgba8,
          "the last pass draws an rgba8 picture");
}

}  // namespace sward
