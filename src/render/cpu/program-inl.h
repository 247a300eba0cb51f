// Highway includes this once for each vector width.
#if defined(SWARD_PROGRAM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SWARD_PROGRAM_INL_H
#undef SWARD_PROGRAM_INL_H
#else
#define SWARD_PROGRAM_INL_H
#endif

#include "render/cpu/raster-inl.h"
#include "shaders/features.inc"

HWY_BEFORE_NAMESPACE();
// Runs one program: vertices with an instance in each lane, then pixels a block at a time.
namespace sward::cpu::HWY_NAMESPACE {

struct VertexSlots {
  Batch::Vertex& vertex;

  void store(int slot, Real value) const { storeReal(value, vertex.slots[slot]); }
};

// Perspective-correct varyings at points in a tile. What a program does not use is never computed.
struct Interpolator {
  const Batch::Vertex* corners;
  size_t lane;
  Real w;
  Real2 weights;
  Real2 weightsPerX;
  Real2 weightsPerY;

  Interpolator(const Batch& batch, size_t firstVertex, size_t instance, Real x, Real y)
      : corners(batch.vertices + firstVertex), lane(instance) {
    const Batch::Triangle& triangle = batch.triangles[firstVertex];
    const Batch::Plane& first = triangle.weight1;
    const Batch::Plane& second = triangle.weight2;
    w = 1.0f / planeAt(triangle.inverseW, lane, x, y);
    weights = Real2(planeAt(first, lane, x, y), planeAt(second, lane, x, y)) * w;
    weightsPerX = (Real2(first.perX[lane], second.perX[lane]) - weights * triangle.inverseW.perX[lane]) * w;
    weightsPerY = (Real2(first.perY[lane], second.perY[lane]) - weights * triangle.inverseW.perY[lane]) * w;
  }

  Real flat(int slot) const { return corners[0].slots[slot][lane]; }
  Real change(int slot, Real2 by) const {
    return by.x * (Real(corners[1].slots[slot][lane]) - flat(slot)) +
           by.y * (Real(corners[2].slots[slot][lane]) - flat(slot));
  }
  Real smooth(int slot) const { return flat(slot) + change(slot, weights); }
};

// The least or the greatest of each varying over a block in every lane. Both lie at its corners.
template <bool kGreatest>
struct Extreme {
  const Interpolator* corners;

  static Real pick(Real a, Real b) { return kGreatest ? max(a, b) : min(a, b); }
  Real flat(int slot) const { return corners[0].flat(slot); }
  Real smooth(int slot) const {
    return pick(pick(corners[0].smooth(slot), corners[1].smooth(slot)),
                pick(corners[2].smooth(slot), corners[3].smooth(slot)));
  }
};

// Drops the items in which the program says that it keeps no pixel, a vector of one triangle's items at a time.
template <class Program>
inline size_t rejectBlocks(Program& program, size_t count, Tile& tile) {
  size_t kept = 0;
  for (size_t done = 0; done < count;) {
    const Item first(tile.items[done]);
    const Bits items = hn::LoadU(kWords, tile.items + done);
    const Mask alike =
        notNegative(0u - ((items ^ tile.items[done]) >> kItemLaneShift)) && hn::FirstN(kFloats, count - done);
    const Bits block = items & kItemBlockMask;
    const Real left = toReal((block >> std::countr_zero(uint{kBlockRows})) * kBlockWidth) + 0.5f;
    const Real top = toReal((block & (kBlockRows - 1)) * kBlockHeight) + 0.5f;
    const Real right = left + float(kBlockWidth - 1);
    const Real bottom = top + float(kBlockHeight - 1);
    const Interpolator corners[4] = {{tile.batch, first.firstVertex, first.lane, left, top},
                                     {tile.batch, first.firstVertex, first.lane, right, top},
                                     {tile.batch, first.firstVertex, first.lane, left, bottom},
                                     {tile.batch, first.firstVertex, first.lane, right, bottom}};
    // A block that reaches over the horizon has no bounds.
    const Mask bounded = corners[0].w > 0.0f && corners[1].w > 0.0f && corners[2].w > 0.0f && corners[3].w > 0.0f;
    const Mask may =
        !bounded || program.mayKeep(Program::load(Extreme<false>{corners}), Program::load(Extreme<true>{corners}));
    const auto keeps = hn::RebindMask(kWords, (alike && may).lanes);
    hn::StoreU(hn::Compress(items.lanes, keeps), kWords, tile.accepted + kept);
    kept += hn::CountTrue(kWords, keeps);
    done += hn::CountTrue(kFloats, alike.lanes);
  }
  return kept;
}

inline Bits blendBytes(Blend blend, Bits source, Bits stored) {
  const hn::Repartition<uint8_t, decltype(kWords)> bytes;
  if (blend == Blend::over) {
    // Two channels at a time, times (255 - alpha) / 255, rounded.
    const Bits left = 255u - (source >> 24);
    const Bits even = (stored & 0x00FF00FFu) * left + 0x00800080u;
    const Bits odd = (stored >> 8 & 0x00FF00FFu) * left + 0x00800080u;
    stored = ((even + (even >> 8 & 0x00FF00FFu)) >> 8 & 0x00FF00FFu) | ((odd + (odd >> 8 & 0x00FF00FFu)) & 0xFF00FF00u);
  }
  return hn::BitCast(kWords, hn::SaturatedAdd(hn::BitCast(bytes, source.lanes), hn::BitCast(bytes, stored.lanes)));
}

template <int kSamples>
inline void writeBytes(const Samples<kSamples>& samples, Real4 color, Blend blend, uint32_t* block) {
  const Bits source = packColor(color);
  HWY_UNROLL(4)
  for (int sample = 0; sample < kSamples; ++sample) {
    const Bits stored = loadBits(block + sample * kLanes);
    const Bits blended = blend == Blend::replace ? source : blendBytes(blend, source, stored);
    storeBits(choose(samples.passed[sample], blended, stored), block + sample * kLanes);
  }
}

inline void writeFloats(Mask passed, Real4 color, Blend blend, uint32_t* block) {
  const Real channels[4] = {color.x, color.y, color.z, color.w};
  const Real kept = blend == Blend::over ? 1.0f - color.w : Real(blend == Blend::add ? 1.0f : 0.0f);
  HWY_UNROLL(4)
  for (int channel = 0; channel < 4; ++channel) {
    const Real stored = realOf(loadBits(block + channel * kLanes));
    storeBits(bitsOf(choose(passed, channels[channel] + stored * kept, stored)), block + channel * kLanes);
  }
}

// The classic pictures: opaque colour, with none of the features that they do without.
inline bool isClassic(const DrawState& state) {
  const PassConstants& perPass = state.resources.perPass;
#define SWARD_IS_OFF(constant, value) (constant) == (value)&&
  return SWARD_NOT_CLASSIC_FEATURES(SWARD_IS_OFF) state.blend == Blend::replace && state.canvas.format == Format::rgba8;
}

inline Mask missesASample(Bits coverage) { return notNegative(kAllSamples - 1u - coverage); }
inline Mask coversSample(Bits coverage, uint sample) { return !notNegative(coverage << (31 - sample)); }

template <class Program, int kSamples, bool kClassic>
HWY_FLATTEN HWY_NOINLINE void shadeItems(const void* bound, const DrawState& state, size_t count, Tile& tile) {
  // A copy, which no store to the tile can change, so that uniform work leaves the loop.
  Program program = *static_cast<const Program*>(bound);
  if constexpr (kClassic) {
    PassConstants& perPass = program.perPass;
    SWARD_NOT_CLASSIC_FEATURES(SWARD_TURN_OFF)
  }
  const Depth depth = state.depth;
  const Blend blend = kClassic ? Blend::replace : state.blend;
  const Format format = kClassic || kSamples > 1 ? Format::rgba8 : state.canvas.format;
  const Real2 tileCorner(float(tile.left), float(tile.top));

  const uint32_t* items = tile.items;
  if constexpr (Program::kRejectsBlocks) {
    if (!program.showsDiscarded()) {
      count = rejectBlocks(program, count, tile);
      items = tile.accepted;
    }
  }

  for (size_t index = 0; index < count; ++index) {
    const Item item(items[index]);
    Samples<kSamples> samples = testSamples<kSamples>(tile, item, depth != Depth::off);
    if (!any(samples.anyPassed)) continue;

    const Interpolator at(tile.batch, item.firstVertex, item.lane, item.x, item.y);
    constexpr int kSlot = Program::kDerivativeSlot;
    const auto pixel = program.pixelAt(
        Program::load(at), {.pixel = Real2(item.x, item.y) + tileCorner,
                            .viewDepth = at.w,
                            .weights = at.weights,
                            .weightsPerX = at.weightsPerX,
                            .weightsPerY = at.weightsPerY,
                            .derivativeX = {at.change(kSlot, at.weightsPerX), at.change(kSlot + 1, at.weightsPerX)},
                            .derivativeY = {at.change(kSlot, at.weightsPerY), at.change(kSlot + 1, at.weightsPerY)}});
    const bool covers = Program::kCovers && any(missesASample(pixel.coverage));
    HWY_UNROLL(4)
    for (uint sample = 0; sample < kSamples; ++sample) {
      Mask& passed = samples.passed[sample];
      if constexpr (Program::kDiscards) passed = passed && pixel.kept;
      if (covers) passed = passed && coversSample(pixel.coverage, sample);
    }

    if (depth == Depth::testAndWrite) writeDepth(samples, item.block, tile);
    if (format == Format::rgba8) writeBytes(samples, pixel.color, blend, tile.color + item.block * kSamples * kLanes);
    if (format == Format::rgba32f)
      writeFloats(samples.passed[0], pixel.color, blend, tile.color + item.block * 4 * kLanes);
  }
}

template <class Program>
HWY_FLATTEN HWY_NOINLINE void shadeVertices(Program& __restrict program, const uint32_t* instances, int vertexCount,
                                            Batch& batch) {
  static_assert(Program::kSlots <= kMostSlots);
  const auto instance = program.instanceAt(hn::LoadU(kWords, instances));
  for (int index = 0; index < vertexCount; ++index) {
    const auto vertex = program.vertexAt(instance, uint(index));
    Batch::Vertex& stored = batch.vertices[index];
    storeReal(vertex.position.x, stored.clip[0]);
    storeReal(vertex.position.y, stored.clip[1]);
    storeReal(vertex.position.z, stored.clip[2]);
    storeReal(vertex.position.w, stored.clip[3]);
    Program::store(vertex.varyings, {stored});
  }
}

template <class Program>
Program bindProgram(const DrawState& state) {
  Program program;
  static_cast<Resources&>(program) = state.resources;
  std::memcpy(&program.draw, state.constants, sizeof program.draw);
  return program;
}

template <class Program>
void boundInstances(const DrawState& state, uint32_t first, uint32_t count, TileSpan* spans) {
  Program program = bindProgram<Program>(state);
  PassConstants& perPass = program.perPass;
  SWARD_SHADING_FEATURES(SWARD_TURN_OFF)
  Batch batch;
  for (uint32_t done = 0; done < count; done += kLanes) {
    alignas(64) uint32_t instances[kLanes];
    storeBits(laneNumbers() + (first + done), instances);
    shadeVertices(program, instances, state.vertexCount, batch);
    boundBatch(batch, state, spans + done);
  }
}

template <class Program>
ItemShader shaderFor(const DrawState& state) {
  if (state.canvas.format == Format::depth && !Program::kDiscards) return writeDepthOnly;
  const bool multisampled = state.canvas.samples > 1;
  if constexpr (Program::kClassic) {
    if (isClassic(state)) return multisampled ? shadeItems<Program, 4, true> : shadeItems<Program, 1, true>;
  }
  return multisampled ? shadeItems<Program, 4, false> : shadeItems<Program, 1, false>;
}

template <class Program>
void drawInstances(const DrawState& state, const uint32_t* instances, size_t count, Tile& tile) {
  Program program = bindProgram<Program>(state);
  const ItemShader shader = shaderFor<Program>(state);
  for (size_t done = 0; done < count; done += kLanes) {
    shadeVertices(program, instances + done, state.vertexCount, tile.batch);
    setUpTriangles(state, int(std::min<size_t>(kLanes, count - done)), tile);
    walkTriangles(state, shader, &program, tile);
  }
}

template <class Program>
ProgramKernels kernelsOf() {
  return {.bound = boundInstances<Program>, .draw = drawInstances<Program>};
}

}  // namespace sward::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
