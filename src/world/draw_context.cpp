#include "world/draw_context.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/trigonometry.h"

namespace sward {

constexpr double kOriginStep = 16;
constexpr double kRadiansATurn = 2 * std::numbers::pi;

DrawContext::DrawContext(const Moment& shown, const Pictures& loaded, ResourceCache& resources)
    : moment(shown),
      scene(shown.scene),
      pictures(loaded),
      cache(resources),
      camera(shown.camera),
      field(seededField(scene.seed)) {
  if (endless()) origin = glm::round(glm::dvec2(camera.position.x, camera.position.z) / kOriginStep) * kOriginStep;
  camera.position -= glm::dvec3(origin.x, 0, origin.y);
}

shader::Lattice latticeAt(glm::dvec2 origin, double cellMetres, glm::dvec2 shiftCells) {
  const glm::dvec2 cells = origin / cellMetres + shiftCells;
  const glm::dvec2 whole = glm::floor(cells);
  return {.fraction = floats(cells - whole),
          .cellX = uint32_t(int64_t(whole.x)),
          .cellY = uint32_t(int64_t(whole.y)),
          .unused = {},
          .cellsPerMetre = float(1 / cellMetres)};
}

shader::Wave DrawContext::wave(glm::dvec2 radiansPerMetre, double radiansPerUnit, const Travel& travel) const {
  const glm::dvec2 turnsPerMetre = radiansPerMetre / kRadiansATurn;
  return {.turnsPerMetre = floats(turnsPerMetre),
          .turns = float(glm::fract(moment.phaseTurns(radiansPerUnit, travel) + glm::dot(origin, turnsPerMetre))),
          .lagTurns = float(radiansPerUnit * travel.rate / kRadiansATurn * kTipLagSeconds)};
}

glm::dvec2 DrawContext::downwind(glm::dvec2 vector) const {
  const double degrees = scene.surroundings.wind.directionDegrees;
  return vector * cosDegrees(degrees) + glm::dvec2(-vector.y, vector.x) * sinDegrees(degrees);
}

Box DrawContext::groundUnder(glm::vec2 least, glm::vec2 most) const {
  const shader::Landscape& land = field.perPass.land;
  Box box{{least.x, 0, least.y}, {most.x, 0, most.y}};
  if (land.relief == 0) return box;
  const glm::vec2 middle = (least + most) * 0.5f;
  const float height = field.groundAt({middle.x, middle.y}).height;
  const float spread = land.steepest * glm::length(most - middle);
  box.least.y = std::max(height - spread, lowestGround);
  box.most.y = std::min(height + spread, highestGround);
  return box;
}

bool DrawContext::shows(Box roots, Reach reach) const {
  Box box{roots.least - glm::vec3(reach.sideways), roots.most + glm::vec3(reach.sideways, reach.up, reach.sideways)};
  if (castsShadows) {
    const shader::Light& light = field.perPass.light;
    const glm::vec3 toSun(light.toSun.x, light.toSun.y, light.toSun.z);
    const glm::vec3 shadow = -toSun * (reach.up / std::max(toSun.y, 0.1f));
    box = {glm::min(box.least, box.least + shadow), glm::max(box.most, box.most + shadow)};
    if (box.nearestTo(camera.position) > light.shadowDistance) return false;
  }
  return frustum.touches(box);
}

Reach DrawContext::reachOf(double height, double sideways) const {
  return {float(height), float(sideways + (field.perPass.winds.pushes != 0 ? height : 0))};
}

}  // namespace sward
