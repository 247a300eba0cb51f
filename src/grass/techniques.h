#pragma once

#include "grass/ground_mesh.h"
#include "grass/placement.h"
#include "shaders/constants/strand.h"

namespace sward {

// One for each technique, in a file of its name.
void drawShell(const Stage& stage, Draws& draws);
void drawBillboard(const Stage& stage, Draws& draws);
void drawTerrain(const Stage& stage, Draws& draws);
void drawHybrid(const Stage& stage, Draws& draws);
void drawBlades(const Stage& stage, Draws& draws);
void drawRaymarch(const Stage& stage, Draws& draws);
void drawLod(const Stage& stage, Draws& draws);
void drawMeadow(const Stage& stage, Draws& draws);

// The parts from which other techniques are put together follow.

// Which plants to draw, given how far one can reach.
using Planter = std::function<Planting(Reach)>;

struct BladeStyle {
  shader::Sway sway{};
  bool varied = true;  // each blade has a tint of its own and a paler tip
};
void addBlades(const Stage& stage, const BladeSettings& blades, const BladeStyle& style, const Planter& planter,
               Draws& draws);
shader::Sway travellingSway(const Stage& stage, double height);

void addCards(const Stage& stage, const BillboardSettings& cards, uint32_t band, const Planter& planter, Draws& draws);

shader::StrandConstants strandsOf(const Stage& stage, const ShellSettings& shell);
GroundCover coverOf(const Stage& stage, const ShellSettings& shell);
// The ground must be drawn for the same cover.
void addLayers(const Stage& stage, const ShellSettings& shell, shader::StrandConstants strands,
               const GroundCover& cover, Draws& draws);

void addTerrain(const Stage& stage, const TerrainSettings& terrain, const GroundCover& cover, Draws& draws);
// The terrain in the colours that a field of these blades has from afar.
TerrainSettings matchedTo(TerrainSettings terrain, const Color& root, const Color& tip);
// Plants take the terrain's mean colour as they shrink, and wholly by `distance`.
shader::Fade blendedInto(const Stage& stage, shader::Fade fade, const TerrainSettings& terrain, double distance);

}  // namespace sward
