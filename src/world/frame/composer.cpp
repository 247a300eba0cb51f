#include "world/frame/composer.h"

#include "shaders/constants/post.h"
#include "world/frame/lens.h"
#include "world/frame/sub_frames.h"
#include "world/surroundings/surroundings.h"
#include "world/surroundings/trample.h"
#include "world/techniques/techniques.h"
#include "world/views.h"

namespace sward {
namespace {

static_assert(Field::kColorView == uint32_t(View::color) && Field::kHeatView == uint32_t(View::heat) &&
              Field::kOverdrawView == uint32_t(View::overdraw) && Field::kWireframeView == uint32_t(View::wireframe) &&
              Field::kLodView == uint32_t(View::lod) && Field::kViewCount == kViews.size());

// The ground comes first, since the camera may stand on it, and the light last, since hills cast shadows.
void setUp(DrawContext& context) {
  setLandscape(context);
  glm::dvec3& eye = context.camera.position;
  const float groundHeight = context.field.groundAt({float(eye.x), float(eye.z)}).height;
  if (context.scene.camera.followGround) eye.y += groundHeight;
  aim(context);
  shader::PassConstants& constants = context.field.perPass;
  constants.camera.heightAboveGround = float(eye.y) - groundHeight;
  constants.view = uint32_t(context.scene.output.view);
  constants.samples = float(context.scene.output.samples);
  setWinds(context);
  setTrails(context);
  setLightAndAir(context);
}

std::vector<Draw> drawsOf(const DrawContext& context) {
  const View view = context.scene.output.view;
  Draws draws;
  if (!countsCost(view)) addBalls(context, draws);
  rendererOf(context.scene.technique).draw(context, draws);

  // What lies behind goes last, so that depth spares the hidden part; but ground with no depth must go first.
  std::vector<Draw> ordered = std::move(draws.solid);
  const bool groundFirst = draws.ground && draws.ground->depth == Depth::off;
  if (draws.ground) ordered.insert(groundFirst ? ordered.begin() : ordered.end(), std::move(*draws.ground));
  if (showsSky(context.scene) && view == View::color && !context.castsShadows) {
    ordered.insert(groundFirst ? ordered.begin() : ordered.end(), skyDraw(context));
  }
  ordered.insert(ordered.end(), draws.overlaid.begin(), draws.overlaid.end());
  if (countsCost(view)) {
    for (Draw& draw : ordered) {
      draw.depth = Depth::off;
      draw.blend = Blend::add;
    }
  }
  return ordered;
}

std::array<float, 4> clearColorOf(const OutputSettings& output) {
  const Color& color = output.background;
  if (output.view == View::overdraw) return {};
  if (output.view == View::heat) return {0, 0, 0, float(color.alpha)};
  return {float(color.red * color.alpha), float(color.green * color.alpha), float(color.blue * color.alpha),
          float(color.alpha)};
}

// A pass that runs one program over the whole of its target.
template <typename Block>
Pass screenPass(TargetId target, Program program, const Block& constants, std::span<const TargetId> sources) {
  Draw draw{.program = program, .constants = constantsOf(constants), .depth = Depth::off};
  std::copy(sources.begin(), sources.end(), draw.textures.begin());
  return {.target = target, .constants = constantsOf(shader::PassConstants{}), .draws = {draw}};
}

Pass sumPass(TargetId target, std::span<const TargetId> sources, size_t divisor) {
  return screenPass(
      target, Program::sum,
      shader::SumConstants{.unused = {}, .count = uint32_t(sources.size()), .weight = 1.0f / float(divisor)}, sources);
}

// Builds one frame. Sub-frames of the same instant share their culling and their shadow map.
class FrameBuilder {
 public:
  FrameBuilder(const Scene& scene, const Pictures& pictures, ResourceCache& cache, int64_t frameNumber)
      : scene_(scene), pictures_(pictures), cache_(cache), frameNumber_(frameNumber) {}

  Frame picture() {
    const std::vector<SubFrame> subFrames = subFramesOf(momentAt(scene_, frameNumber_).scene);
    const TargetId result = addTarget(Format::rgba8);
    if (subFrames.size() == 1) {
      addSubFrame(subFrames.front(), result);
      return std::move(frame_);
    }
    std::array<TargetId, kSubFramesASum> parts{};
    for (TargetId& part : parts) part = addTarget(Format::rgba8);
    const TargetId total = subFrames.size() > parts.size() ? addTarget(Format::rgba32f) : result;
    for (size_t first = 0; first < subFrames.size(); first += parts.size()) {
      const size_t count = std::min(parts.size(), subFrames.size() - first);
      for (size_t part = 0; part < count; ++part) addSubFrame(subFrames[first + part], parts[part]);
      Pass& sum = frame_.passes.emplace_back(sumPass(total, std::span(parts).first(count), subFrames.size()));
      if (first == 0) continue;
      sum.clear.reset();
      sum.draws.front().blend = Blend::add;
    }
    if (total != result) frame_.passes.push_back(sumPass(result, {&total, 1}, 1));
    return std::move(frame_);
  }

  Frame overdraw(bool asNumbers) {
    const TargetId counts = addTarget(Format::rgba32f);
    addSubFrame({}, counts);
    frame_.passes.back().samples = 1;
    frame_.passes.push_back(screenPass(addTarget(Format::rgba8), Program::ramp,
                                       shader::RampConstants{.unused = {}, .asNumbers = asNumbers}, {&counts, 1}));
    return std::move(frame_);
  }

 private:
  struct Instant {
    Moment moment;
    DrawContext context;
    double frameFraction;
    std::vector<Draw> draws{};

    Instant(const FrameBuilder& builder, double fraction)
        : moment(momentAt(builder.scene_, builder.frameNumber_, fraction)),
          context(moment, builder.pictures_, builder.cache_),
          frameFraction(fraction) {
      setUp(context);
    }
  };

  TargetId addTarget(Format format) { return frame_.add({scene_.output.width, scene_.output.height, format}); }

  void addShadowMap(DrawContext& context) {
    const DrawContext sun = seenFromTheSun(context);
    const int side = shadowMapSide(scene_);
    if (!shadowMap_) shadowMap_ = frame_.add({side, side, Format::depth});
    frame_.passes.push_back(
        {.target = *shadowMap_, .constants = constantsOf(sun.field.perPass), .draws = drawsOf(sun)});
    context.bindings.textures[slot::shadowMap] = *shadowMap_;
  }

  void addSubFrame(const SubFrame& subFrame, TargetId target) {
    if (!instant_ || instant_->frameFraction != subFrame.frameFraction) {
      instant_ = std::make_unique<Instant>(*this, subFrame.frameFraction);
      if (instant_->context.field.perPass.light.enabled != 0 && scene_.surroundings.light.shadows)
        addShadowMap(instant_->context);
      instant_->draws = drawsOf(instant_->context);
    }
    frame_.passes.push_back({.target = target,
                             .samples = scene_.output.samples,
                             .clear = clearColorOf(instant_->moment.scene.output),
                             .constants = constantsOf(jittered(instant_->context, subFrame.offsetPixels)),
                             .draws = instant_->draws});
  }

  const Scene& scene_;
  const Pictures& pictures_;
  ResourceCache& cache_;
  int64_t frameNumber_;
  Frame frame_;
  std::optional<TargetId> shadowMap_;
  std::unique_ptr<Instant> instant_;
};

}  // namespace

Composer::Composer() : cache_(std::make_unique<ResourceCache>()) {}
Composer::~Composer() = default;

Frame Composer::frame(const Scene& scene, const Pictures& pictures, int64_t frameNumber) const {
  FrameBuilder builder(scene, pictures, *cache_, frameNumber);
  return scene.output.view == View::overdraw ? builder.overdraw(false) : builder.picture();
}

Frame Composer::overdrawFrame(const Scene& scene, const Pictures& pictures, int64_t frameNumber) const {
  Scene counted = scene;
  counted.output.view = View::overdraw;
  return FrameBuilder(counted, pictures, *cache_, frameNumber).overdraw(true);
}

}  // namespace sward
