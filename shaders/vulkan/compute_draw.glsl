// The entry point that rasterises a program in a compute shader. Each sample keeps the greatest depth, and then the
// greatest colour at that depth, so the order in which lanes run changes nothing, and only what shows is lit.
// Every step runs these same instructions, so a depth has the same bits each time that it is worked out.
// It is compiled at the end of the program's own file.
#include "shaders/bindings/triangle_setup.hlsl"
#include "shaders/vulkan/compute_buffers.glsl"

layout(constant_id = 1) const uint samplesAPixel = 1u;

// A lane draws a box of up to this many pixels itself. Larger ones are cut into pieces, each a job for several lanes.
CONSTANT uint kSmallPixels = 128u;
CONSTANT uint kPiecePixels = 1024u;
CONSTANT uint kPieceWidth = 32u;
// Each lane sets the triangle up anew, which matters less where both halves of a pass run the pixel program.
CONSTANT uint kLanesAJob = DISCARDS != 0 ? 32u : 8u;

// Places are in pixels from the middle of the target, where they round least.
struct Primitive {
  Varyings corners[3];
  // Each edge is positive inside. It is measured from its own midpoint, so that it rounds as little as on the CPU, and
  // alike in both triangles that share it.
  float3 edgesPerX, edgesPerY, midpointsX, midpointsY, edgesAtMidpoints;
  Planes planes;
  uint2 boxCorner, boxSize;
  bool seen;
};

float2 middle() { return float2(raster.width / 2u, raster.height / 2u); }
float2 centerOf(uint2 pixel) { return float2(pixel) + 0.5f - middle(); }
float leastOf(float3 values) { return min(min(values.x, values.y), values.z); }
float mostOf(float3 values) { return max(max(values.x, values.y), values.z); }

// Direct3D's standard positions, from the pixel's centre.
float2 sampleOffset(uint index) {
  const float2 offsets[4] = {{-0.125f, -0.375f}, {0.375f, -0.125f}, {-0.375f, 0.125f}, {0.125f, 0.375f}};
  return samplesAPixel > 1u ? offsets[index] : float2(0.0f, 0.0f);
}

float planeAt(Line plane, float2 place) {
  PRECISE float value = mad(plane.perX, place.x, mad(plane.perY, place.y, plane.atOrigin));
  return value;
}

float3 edgesAt(Primitive shape, float2 place) {
  PRECISE float3 values = mad(shape.edgesPerX, place.x - shape.midpointsX,
                              mad(shape.edgesPerY, place.y - shape.midpointsY, shape.edgesAtMidpoints));
  return values;
}

// Whether the triangle may reach into a rectangle.
bool mayReach(Primitive shape, float2 center, float2 halfSize) {
  return leastOf(edgesAt(shape, center) + (abs(shape.edgesPerX) * halfSize.x + abs(shape.edgesPerY) * halfSize.y)) >= 0;
}

Primitive primitiveAt(uint index) {
  const float2 size = float2(raster.width, raster.height);
  Primitive shape;
  Corner at[3];
  // One copy of the code, so that a vertex lands alike in each triangle that shares it.
  LOOP for (uint corner = 0u; corner < 3u; ++corner) {
    const Vertex made =
        vertexAt(instanceAt(index / raster.trianglesAnInstance), index % raster.trianglesAnInstance + corner);
    at[0] = at[1];
    at[1] = at[2];
    at[2] = cornerOf(made.position, size.x, size.y, middle().x, middle().y);
    shape.corners[0] = shape.corners[1];
    shape.corners[1] = shape.corners[2];
    shape.corners[2] = made.varyings;
  }
  const Outline outline = outlineOf(at[0], at[1], at[2]);
  const float3 scales = float3(at[0].scale, at[1].scale, at[2].scale);
  const float3 xs = float3(at[0].x, at[1].x, at[2].x) + scales * middle().x;
  const float3 ys = float3(at[0].y, at[1].y, at[2].y) + scales * middle().y;
  const float3 zs = float3(at[0].z, at[1].z, at[2].z);
  const PixelRange columns =
      pixelsBetween(leastOf(xs), mostOf(xs), outline.projected, int(samplesAPixel), int(raster.width));
  const PixelRange rows =
      pixelsBetween(leastOf(ys), mostOf(ys), outline.projected, int(samplesAPixel), int(raster.height));
  const bool beyond = (at[0].tooNear && at[1].tooNear && at[2].tooNear) || mostOf(zs) < 0.0f || mostOf(xs) < 0.0f ||
                      mostOf(ys) < 0.0f || leastOf(xs - scales * size.x) > 0.0f || leastOf(ys - scales * size.y) > 0.0f;
  shape.seen = !beyond && columns.first <= columns.last && rows.first <= rows.last && hasArea(outline);
  shape.boxCorner = uint2(columns.first, rows.first);
  shape.boxSize = uint2(columns.last, rows.last) + 1u - shape.boxCorner;

  UNROLL for (uint edge = 0u; edge < 3u; ++edge) {
    const Line inward = times(outline.lines[edge], outline.signedArea < 0.0f ? -1.0f : 1.0f);
    const Corner from = at[(edge + 1u) % 3u];
    const Corner to = at[(edge + 2u) % 3u];
    const bool hasMidpoint = from.projected && to.projected;
    PRECISE float nudged = (hasMidpoint ? 0.0f : inward.atOrigin) + nudgeOf(inward.perX, inward.perY) * 0.0625f;
    shape.midpointsX[edge] = hasMidpoint ? 0.5f * (from.x + to.x) : 0.0f;
    shape.midpointsY[edge] = hasMidpoint ? 0.5f * (from.y + to.y) : 0.0f;
    shape.edgesPerX[edge] = inward.perX;
    shape.edgesPerY[edge] = inward.perY;
    shape.edgesAtMidpoints[edge] = nudged;
  }
  shape.planes = planesOf(at, outline, shape.seen);
  return shape;
}

Pixel pixelOn(Primitive shape, uint2 pixel) {
  const float2 place = centerOf(pixel);
  const Planes planes = shape.planes;
  const float w = 1.0f / planeAt(planes.inverseW, place);
  Fragment fragment;
  fragment.pixel = float2(pixel) + 0.5f;
  fragment.viewDepth = w;
  fragment.weights = float2(planeAt(planes.weight1, place), planeAt(planes.weight2, place)) * w;
  fragment.weightsPerX =
      (float2(planes.weight1.perX, planes.weight2.perX) - fragment.weights * planes.inverseW.perX) * w;
  fragment.weightsPerY =
      (float2(planes.weight1.perY, planes.weight2.perY) - fragment.weights * planes.inverseW.perY) * w;
  const float2 first = differentiatedIn(interpolantsOf(shape.corners[0]));
  const float2 toSecond = differentiatedIn(interpolantsOf(shape.corners[1])) - first;
  const float2 toThird = differentiatedIn(interpolantsOf(shape.corners[2])) - first;
  fragment.derivativeX = toSecond * fragment.weightsPerX.x + toThird * fragment.weightsPerX.y;
  fragment.derivativeY = toSecond * fragment.weightsPerY.x + toThird * fragment.weightsPerY.y;
  return pixelAt(varyingsBetween(shape.corners[0], shape.corners[1], shape.corners[2], fragment.weights), fragment);
}

// While depths are being found these may be out of date, which only lets more through. Reading them then pays only
// where it may spare running the program. All are read together, so that the waits overlap.
uint4 depthsAt(uint firstSample) {
  uint4 stored = uint4(0u);
  if (raster.shades != 0u) {
    UNROLL for (uint read = 0u; read < 4u; ++read) {
      if (read < samplesAPixel) stored[read] = sampleDepths[firstSample + read];
    }
  } else if (DISCARDS != 0 || COVERS != 0) {
    UNROLL for (uint loaded = 0u; loaded < 4u; ++loaded) {
      if (loaded < samplesAPixel) stored[loaded] = RELAXED_LOAD(sampleDepths[firstSample + loaded]);
    }
  }
  return stored;
}

void drawPixel(Primitive shape, uint2 pixel) {
  const uint firstSample = (pixel.y * raster.width + pixel.x) * samplesAPixel;
  // What still lands exactly on an edge belongs to one side.
  const float3 slopes = mix(shape.edgesPerY, shape.edgesPerX, notEqual(shape.edgesPerX, float3(0.0f)));
  const float3 outside = mix(float3(0.0f), float3(-1e-30f), greaterThan(slopes, float3(0.0f)));
  const float3 atCenter = edgesAt(shape, centerOf(pixel));
  const uint4 stored = depthsAt(firstSample);
  uint4 depths = uint4(0u);
  uint passed = 0u;
  UNROLL for (uint tested = 0u; tested < 4u; ++tested) {
    if (tested >= samplesAPixel) continue;
    const float2 offset = sampleOffset(tested);
    PRECISE float3 edges = mad(shape.edgesPerX, offset.xxx, mad(shape.edgesPerY, offset.yyy, atCenter));
    const float depth = planeAt(shape.planes.depth, centerOf(pixel) + offset);
    const uint bits = choose(raster.fixedDepth != 0u, raster.fixedDepth, asuint(depth));
    depths[tested] = bits;
    // With no && or ?:, which would branch for each sample.
    const uint inside = uint(leastOf(edges - outside) > 0.0f) & uint(depth > 0.0f) & uint(depth <= 1.0f);
    const uint nearest = choose(raster.shades != 0u, uint(bits == stored[tested]), uint(bits > stored[tested]));
    passed |= (inside & nearest) << tested;
  }
  if (passed == 0u) return;

  uint color = 0u;
  if (DISCARDS != 0 || COVERS != 0 || raster.shades != 0u) {
    const Pixel shaded = pixelOn(shape, pixel);
    if (DISCARDS != 0 && !shaded.kept) return;
    if (COVERS != 0) passed &= shaded.coverage;
    color = bytesOf(saturate(shaded.color));
  }
  UNROLL for (uint written = 0u; written < 4u; ++written) {
    if ((passed >> written & 1u) == 0u) continue;
    if (raster.shades != 0u) {
      atomicMax(sampleColors[firstSample + written], color);
    } else {
      atomicMax(sampleDepths[firstSample + written], depths[written]);
    }
  }
}

// Counts along the rows of a piece. Dividing whole numbers is slow.
uint2 pixelNumbered(uint index, uint2 corner, uint width) {
  const uint row = uint((float(index) + 0.5f) * (1.0f / float(width)));
  return corner + uint2(index - row * width, row);
}

// Draws every `lanes`th pixel. Rejecting the empty ones first keeps neighbouring lanes busy together when the real work
// comes.
void drawPiece(Primitive shape, uint2 corner, uint2 size, uint lane, uint lanes) {
  if (!mayReach(shape, float2(corner) + 0.5f * float2(size) - middle(), 0.5f * float2(size))) return;
  const float reach = samplesAPixel > 1u ? 0.38f : 0.005f;
  const uint count = size.x * size.y;
  LOOP for (uint first = lane; first < count; first += 32u * lanes) {
    uint reached = 0u;
    uint bit = 1u;
    LOOP for (uint index = first; index < min(count, first + 32u * lanes); index += lanes) {
      if (mayReach(shape, centerOf(pixelNumbered(index, corner, size.x)), float2(reach))) reached |= bit;
      bit <<= 1;
    }
    LOOP for (; reached != 0u; reached &= reached - 1u) {
      drawPixel(shape, pixelNumbered(first + uint(findLSB(reached)) * lanes, corner, size.x));
    }
  }
}

uint groupsFor(uint jobCount) {
  return min((min(jobCount, raster.mostJobs) * kLanesAJob + kGroupLanes - 1u) / kGroupLanes, kMostGroups);
}

// False if there is no room for them all, and the lane must draw the triangle itself. Drawing twice does no harm.
bool queueJobs(uint index, uint pieces) {
  uint first = RELAXED_LOAD(queues[raster.queue].count);
  // Half of the room is kept for the triangles that would hold up a lane longest.
  if (first >= (pieces > 4u ? raster.mostJobs : raster.mostJobs / 2u)) return false;
  first = atomicAdd(queues[raster.queue].count, pieces);
  if (groupsFor(first + pieces) > groupsFor(first)) atomicMax(queues[raster.queue].groups, groupsFor(first + pieces));
  LOOP for (uint job = first; job < min(first + pieces, raster.mostJobs); ++job) {
    jobs[raster.firstJob + job] = uint2(index, job - first);
  }
  return first + pieces <= raster.mostJobs;
}

void main() {
  readConstants();
  if (raster.shades == 0u) {
    SWARD_SHADING_FEATURES(SWARD_TURN_OFF)
  }
  const bool takesJobs = raster.takesJobs != 0u;
  const uint lanes = takesJobs ? kLanesAJob : 1u;
  const uint count = takesJobs ? min(queues[raster.queue].count, raster.mostJobs) : raster.triangleCount;
  const uint stride = takesJobs ? groupsFor(count) * kGroupLanes / kLanesAJob : raster.lanes;
  LOOP for (uint item = gl_GlobalInvocationID.x / lanes; item < count; item += stride) {
    uint2 job = uint2(item, 0u);
    if (takesJobs) job = jobs[raster.firstJob + item];
    const Primitive shape = primitiveAt(job.x);
    if (!shape.seen) continue;
    const uint pieceWidth = min(shape.boxSize.x, kPieceWidth);
    const uint2 pieceSize = uint2(pieceWidth, kPiecePixels / pieceWidth);
    const uint2 pieces = (shape.boxSize + pieceSize - 1u) / pieceSize;
    const uint end = takesJobs ? job.y + 1u : pieces.x * pieces.y;
    if (!takesJobs && shape.boxSize.x * shape.boxSize.y > kSmallPixels) {
      if (queueJobs(job.x, end)) continue;
    }
    LOOP for (uint piece = job.y; piece < end; ++piece) {
      const uint2 offset = uint2(piece % pieces.x, piece / pieces.x) * pieceSize;
      drawPiece(shape, shape.boxCorner + offset, min(pieceSize, shape.boxSize - offset),
                gl_GlobalInvocationID.x % lanes, lanes);
    }
  }
}
