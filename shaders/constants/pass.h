#pragma once

#include "shaders/constants/types.h"

namespace sward::shader {

// Places are in metres from an origin near the camera, angles in turns, and colours for light are linear.

// A bit for each of a pixel's samples.
static const uint kAllSamples = 15u;

// A grid of noise cells. The origin lies in cell (cellX, cellY), `fraction` of the way across it.
struct Lattice {
  float2 fraction;
  uint cellX;
  uint cellY;
  float3 unused;
  float cellsPerMetre;
};

// A plane wave whose phase at the origin the host has reduced to one turn.
struct Wave {
  float2 turnsPerMetre;
  float turns;
  float lagTurns;  // how far back its phase is for the tips of plants, which trail
};

struct Projection {
  float4 x;
  float4 y;
  float4 z;
  float4 w;
};

// The scene's camera, even in a pass that draws from the sun.
struct Camera {
  float3 eye;
  float metresPerPixel;  // one metre in front of the eye
  float3 right;
  float nearPlane;
  float3 rayAtCorner;  // rays have a view depth of 1
  float farPlane;
  float3 rayPerX;
  float heightAboveGround;
  float3 rayPerY;
  float unused;
};

static const float kNoSlopeLimit = 1e6f;

struct Landscape {
  Lattice hills;
  Lattice maps;  // one cell is a whole map
  float2 heightMapSize;
  float2 densityMapSize;
  float relief;  // 0 for flat ground
  float sink;
  float steepest;  // no slope exceeds it
  float slopeLimit;
};

struct Winds {
  Lattice gustNoise;
  Wave gust;
  Wave crossGust;
  Wave lull;
  float2 direction;
  float2 vortexCenter;
  float gustLean;
  float vortexLean;
  float vortexRadius;
  float vortexTurns;
  uint trailSegments;
  uint balls;
  uint pushes;  // whether any of these is on
  float vortexLagTurns;
};

// One square of `hillShadowMap`. Each texel has the heights above the ground of the shadow's two edges.
struct HillShadowCascade {
  float texelsPerMetre;
  float side;  // in texels; the second heights lie this far to the right of the first
  float firstRow;
  float reach;  // from the centre, in metres
};

// Three squares about one centre, each coarser and wider than the last, whose rows point toward the sun.
struct HillShadows {
  HillShadowCascade fine;
  HillShadowCascade middle;
  HillShadowCascade coarse;
  float2 center;
  float2 towardSun;
  float3 unused;
  uint enabled;
};

struct Light {
  Projection shadowFromWorld;  // to texels and depth
  HillShadows hillShadows;
  Lattice cloudShadows;
  float3 toSun;
  uint enabled;
  float3 sun;
  float toonBands;  // 0 for natural light
  float3 ambient;
  float translucency;
  float sheen;
  float cloudDarkness;
  float shadowDistance;  // 0 with no shadow map
  float shadowTexels;
  float shadowDepthPerMetre;
  float shadowTexelMetres;
  float2 unused;
};

// These colours are as displayed.
struct Air {
  float3 zenith;
  float glow;
  float3 horizon;
  float fogPerMetre;
  float3 fogTint;
  float cloudCover;
  float3 sunColor;
  float hazeAlpha;  // 0 where the haze is a transparent background
};

// What every draw of a pass shares.
struct PassConstants {
  Projection clipFromWorld;
  Camera camera;
  Landscape land;
  Winds winds;
  Light light;
  Air air;
  uint seed;
  uint view;  // kColorView and so on
  uint castsShadows;
  float samples;
  float3 unused;
  uint hashMultiplier;  // carries the top bits of the seed, which the hash's first step drops
};

}  // namespace sward::shader
