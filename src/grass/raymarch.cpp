#include "grass/ground.h"
#include "grass/techniques.h"

namespace sward {

void drawRaymarch(const Stage& stage, Draws& draws) {
  // The keys that pick out layers or stop at a discard have no meaning for a ray.
  ShellSettings shell = stage.scene.plants.shell;
  shell.stage = ShellStage::cone;
  shell.onlyLayer.reset();
  shell.base = false;
  shader::StrandConstants strands = strandsOf(stage, shell);
  // A ray writes no depth, so the same strands cast their shadows as layers.
  if (stage.castsShadows) return addLayers(stage, shell, strands, coverOf(stage, shell), draws);

  addSoil(stage, {.plantHeight = shell.height}, draws);
  strands.steps = uint32_t(stage.scene.plants.raymarch.steps);
  Draw draw = stage.draw(Program::raymarch, strands);
  draw.depth = Depth::off;
  draws.overlaid.push_back(std::move(draw));
}

}  // namespace sward
