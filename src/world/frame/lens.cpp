#include "world/frame/lens.h"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>

#include "core/trigonometry.h"

namespace sward {
namespace {

// How far toward the sun, past the shaded sphere, a plant or ball still casts into it.
constexpr double kCasterReach = 50;

// The tangents of half the horizontal and vertical fields of view.
glm::dvec2 slopesOf(const DrawContext& context) {
  const double vertical = tanDegrees(context.camera.fovDegrees / 2);
  return {vertical * context.scene.output.width / context.scene.output.height, vertical};
}

// axis . (place - from) + offset
shader::float4 rowOf(glm::dvec3 axis, glm::dvec3 from, double offset = 0) {
  return {float(axis.x), float(axis.y), float(axis.z), float(offset - glm::dot(axis, from))};
}

// Level, so that cards turn about y alone.
glm::dvec3 levelRight(const CameraPose& camera) {
  const glm::dvec3 level(camera.forward.z, 0, -camera.forward.x);
  if (glm::length(level) < 1e-6) return camera.right;
  return glm::normalize(glm::dot(level, camera.right) < -1e-9 ? -level : level);
}

}  // namespace

void aim(DrawContext& context) {
  const OutputSettings& output = context.scene.output;
  const glm::dvec2 slopes = slopesOf(context);
  const double metresPerPixel = 2 * slopes.y / output.height;
  // Wider by the jitter, and by the pixels to which thin plants are widened.
  const double margin = 4 * metresPerPixel;
  context.frustum = Frustum(context.camera, slopes.x + margin, slopes.y + margin, context.scene.camera.farPlane);
  shader::Camera& camera = context.field.perPass.camera;
  camera.eye = floats(context.camera.position);
  camera.metresPerPixel = float(metresPerPixel);
  camera.right = floats(levelRight(context.camera));
  camera.nearPlane = float(context.scene.camera.nearPlane);
  camera.farPlane = float(context.scene.camera.farPlane);
  camera.rayPerX = floats(context.camera.right * metresPerPixel);
  camera.rayPerY = floats(context.camera.up * -metresPerPixel);
}

shader::PassConstants jittered(const DrawContext& context, glm::dvec2 offsetPixels) {
  const CameraPose& pose = context.camera;
  const glm::dvec2 slopes = slopesOf(context);
  const glm::dvec2 shift =
      offsetPixels * glm::dvec2(2.0 / context.scene.output.width, -2.0 / context.scene.output.height);
  const double nearPlane = context.scene.camera.nearPlane;
  const double farPlane = context.scene.camera.farPlane;
  const double depthScale = nearPlane / (farPlane - nearPlane);

  shader::PassConstants constants = context.field.perPass;
  constants.clipFromWorld = {.x = rowOf(pose.right / slopes.x + pose.forward * shift.x, pose.position),
                             .y = rowOf(pose.up / slopes.y + pose.forward * shift.y, pose.position),
                             .z = rowOf(pose.forward * -depthScale, pose.position, depthScale * farPlane),
                             .w = rowOf(pose.forward, pose.position)};
  constants.camera.rayAtCorner =
      floats(pose.forward - pose.right * (slopes.x * (1 + shift.x)) + pose.up * (slopes.y * (1 - shift.y)));
  return constants;
}

int shadowMapSide(const Scene& scene) {
  const auto longerSide = unsigned(std::max(scene.output.width, scene.output.height));
  // A small picture gets more than its share, or its blades would be too thin to cast anything.
  return longerSide > 2048 ? 4096 : int(std::clamp(std::bit_ceil(2 * longerSide), 256u, 2048u));
}

DrawContext seenFromTheSun(DrawContext& context) {
  shader::Light& light = context.field.perPass.light;
  const double reach = context.scene.surroundings.light.shadowDistance.value_or(context.endless() ? 20 : 60);
  // A sphere round all that the camera sees within reach. Turning the camera does not change its size.
  const double slope = glm::length(slopesOf(context));
  const double cosine = 1 / std::sqrt(1 + slope * slope);
  const double radius = slope <= 1 ? reach / (2 * cosine) : reach * slope * cosine;
  const glm::dvec3 middle = context.camera.position + context.camera.forward * (slope <= 1 ? radius : reach * cosine);

  const double azimuth = context.scene.surroundings.light.azimuthDegrees;
  const glm::dvec3 toSun(light.toSun.x, light.toSun.y, light.toSun.z);
  const glm::dvec3 across(cosDegrees(azimuth), 0, -sinDegrees(azimuth));
  const glm::dvec3 upward = glm::cross(toSun, across);
  const int side = shadowMapSide(context.scene);
  const double texelMetres = 2 * radius / (side - 4);
  // The map moves by whole texels of the world, so that shadows hold still as the camera moves.
  const glm::dvec3 inWorld = middle + glm::dvec3(context.origin.x, 0, context.origin.y);
  const auto slip = [&](glm::dvec3 axis) { return axis * std::remainder(glm::dot(axis, inWorld), texelMetres); };
  const glm::dvec3 center = middle - slip(across) - slip(upward);

  const double width = texelMetres * side;
  const double depthPerMetre = 1 / (2 * radius + kCasterReach);
  const shader::float4 depth = rowOf(toSun * depthPerMetre, center, radius * depthPerMetre);
  light.shadowFromWorld = {rowOf(across / width, center, 0.5), rowOf(upward / -width, center, 0.5), depth, {}};
  light.shadowDistance = float(reach);
  light.shadowTexels = float(side);
  light.shadowDepthPerMetre = float(depthPerMetre);
  light.shadowTexelMetres = float(texelMetres);

  DrawContext sun = context;
  sun.castsShadows = true;
  shader::PassConstants& constants = sun.field.perPass;
  constants.castsShadows = 1;
  constants.samples = 1;
  constants.clipFromWorld = {
      rowOf(across * (2 / width), center), rowOf(upward * (2 / width), center), depth, {0, 0, 0, 1}};
  // Only outlines matter.
  constants.light.enabled = 0;
  constants.light.hillShadows.enabled = 0;
  constants.light.cloudDarkness = 0;
  constants.air.fogPerMetre = 0;
  return sun;
}

}  // namespace sward
