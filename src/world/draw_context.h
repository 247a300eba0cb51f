#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "motion/moment.h"
#include "render/frame.h"
#include "world/field.h"
#include "world/frustum.h"
#include "world/height_map.h"
#include "world/pictures.h"
#include "world/resource_cache.h"

namespace sward {

// How far a plant can reach from its root, in metres.
struct Reach {
  float up = 0;
  float sideways = 0;
};

shader::Lattice latticeAt(glm::dvec2 origin, double cellMetres, glm::dvec2 shiftCells = {});

// One moment of a scene as the camera or the sun sees it: all that a technique needs to make its draws. Places are
// relative to `origin`.
struct DrawContext {
  DrawContext(const Moment& shown, const Pictures& loaded, ResourceCache& resources);

  const Moment& moment;
  const Scene& scene;
  const Pictures& pictures;
  ResourceCache& cache;
  glm::dvec2 origin{};  // x and z in the world
  CameraPose camera{};
  Frustum frustum{};
  mutable Field field{};  // its `perPass` is the constant block of the pass
  Draw bindings{};        // the buffers and textures of the surroundings
  bool castsShadows = false;
  std::shared_ptr<const HeightMap> heightMap{};
  glm::dvec2 hillShiftCells{};  // where on the hills' noise the world's origin lies
  float lowestGround = 0;
  float highestGround = 0;

  // Whether the technique's field has no edge.
  bool endless() const { return traitsOf(scene.technique).endless; }

  glm::dvec2 eyeInWorld() const { return origin + glm::dvec2(camera.position.x, camera.position.z); }

  template <typename Block>
  Draw draw(Program program, const Block& constants) const {
    Draw made = bindings;
    made.program = program;
    made.constants = constantsOf(constants);
    return made;
  }

  shader::Lattice lattice(double cellMetres, glm::dvec2 shiftCells = {}) const {
    return latticeAt(origin, cellMetres, shiftCells);
  }
  // sin(radiansPerMetre . place + radiansPerUnit * travel)
  shader::Wave wave(glm::dvec2 radiansPerMetre, double radiansPerUnit, const Travel& travel) const;
  // One with this frequency at a wind.speed of 1.
  shader::Wave windWave(glm::dvec2 radiansPerMetre, double radiansPerSecond) const {
    return wave(radiansPerMetre, radiansPerSecond, moment.wind);
  }
  // A vector of the classic wind, which blows along +x, turned to the scene's wind.
  glm::dvec2 downwind(glm::dvec2 vector) const;

  // Holds the ground between two corners.
  Box groundUnder(glm::vec2 least, glm::vec2 most) const;
  // Whether plants rooted in the box can show, or when casting shadows can shade what shows.
  bool shows(Box roots, Reach reach) const;
  // The reach of a classic plant, which gusts and balls may lay flat.
  Reach reachOf(double height, double sideways) const;
};

// What a technique draws, by its place in the order of drawing.
struct Draws {
  std::vector<Draw> solid{};
  std::optional<Draw> ground{};
  std::vector<Draw> overlaid{};  // after everything that it may hide or blend with
};

inline shader::float2 floats(glm::dvec2 v) { return {float(v.x), float(v.y)}; }
inline shader::float3 floats(glm::dvec3 v) { return {float(v.x), float(v.y), float(v.z)}; }
inline shader::float3 floats(const Color& color) { return {float(color.red), float(color.green), float(color.blue)}; }
inline shader::float3 floats(shader::scalar::Real3 v) { return {v.x, v.y, v.z}; }
inline shader::float3 linearFloats(const Color& color, double gain = 1) {
  return floats(Field{}.toLinear(floats(color)) * float(gain));
}

}  // namespace sward
