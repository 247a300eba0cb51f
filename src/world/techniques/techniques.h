#pragma once

#include "shaders/constants/strand.h"
#include "world/placement/ground_mesh.h"
#include "world/placement/placement.h"

namespace sward {

struct TechniqueRenderer {
  void (*draw)(const DrawContext& context, Draws& draws) = nullptr;
  // Roughly the memory that its plants take in a frame of this many pixels; null where that is little.
  size_t (*plantBytes)(const Plants& plants, size_t pixels) = nullptr;
};

// Each is in a file of its technique's name.
#define SWARD_DECLARE_RENDERER(technique, ...) TechniqueRenderer technique##Renderer();
SWARD_FOR_EACH_TECHNIQUE(SWARD_DECLARE_RENDERER)

inline TechniqueRenderer rendererOf(Technique technique) {
#define SWARD_NAME_RENDERER(technique, ...) technique##Renderer,
  static constexpr std::array kRenderers{SWARD_FOR_EACH_TECHNIQUE(SWARD_NAME_RENDERER)};
  return kRenderers[size_t(technique)]();
}

// The parts from which other techniques are put together follow.

// Which plants to draw, given how far one can reach.
using Planter = std::function<Planting(Reach)>;

struct BladeStyle {
  shader::Sway sway{};
  bool varied = true;  // each blade has a tint of its own and a paler tip
};
void addBlades(const DrawContext& context, const BladeSettings& blades, const BladeStyle& style, const Planter& planter,
               Draws& draws);
shader::Sway travellingSway(const DrawContext& context, double height);

void addCards(const DrawContext& context, const BillboardSettings& cards, uint32_t band, const Planter& planter,
              Draws& draws);

shader::StrandConstants strandsOf(const DrawContext& context, const ShellSettings& shell);
GroundCover coverOf(const DrawContext& context, const ShellSettings& shell);
// The ground must be drawn for the same cover.
void addLayers(const DrawContext& context, const ShellSettings& shell, shader::StrandConstants strands,
               const GroundCover& cover, Draws& draws);

void addTerrain(const DrawContext& context, const TerrainSettings& terrain, const GroundCover& cover, Draws& draws);
// The terrain in the colours that a field of these blades has from afar.
TerrainSettings matchedTo(TerrainSettings terrain, const Color& root, const Color& tip);
// Plants take the terrain's mean colour as they shrink, and wholly by `distance`.
shader::Fade blendedInto(const DrawContext& context, shader::Fade fade, const TerrainSettings& terrain,
                         double distance);

}  // namespace sward
