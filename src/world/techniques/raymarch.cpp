#include "world/techniques/ground.h"
#include "world/techniques/techniques.h"

namespace sward {

static void drawRaymarch(const DrawContext& context, Draws& draws) {
  // The keys that pick out layers or stop at a discard have no meaning for a ray.
  ShellSettings shell = context.scene.plants.shell;
  shell.stage = ShellStage::cone;
  shell.onlyLayer.reset();
  shell.base = false;
  shader::StrandConstants strands = strandsOf(context, shell);
  // A ray writes no depth, so the same strands cast their shadows as layers.
  if (context.castsShadows) return addLayers(context, shell, strands, coverOf(context, shell), draws);

  addSoil(context, {.plantHeight = shell.height}, draws);
  strands.steps = uint32_t(context.scene.plants.raymarch.steps);
  Draw draw = context.draw(Program::raymarch, strands);
  draw.depth = Depth::off;
  draws.overlaid.push_back(std::move(draw));
}

TechniqueRenderer raymarchRenderer() { return {.draw = drawRaymarch}; }

}  // namespace sward
