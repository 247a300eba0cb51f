#include "grass/composer.h"

#include "grass/lens.h"
#include "grass/sub_frames.h"
#include "grass/surroundings.h"
#include "grass/techniques.h"
#include "grass/trample.h"
#include "grass/views.h"
#include "shaders/constants/post.h"

namespace sward {
namespace {

// In the order of enum Technique.
constexpr std::array kTechniques{drawShell,  drawBillboard, drawTerrain, drawHybrid,
                                 drawBlades, drawRaymarch,  drawLod,     drawMeadow};

std::vector<Draw> drawsOf(const Stage& stage) {
  const View view = stage.scene.output.view;
  Draws draws;
  if (!countsCost(view)) addBalls(stage, draws);
  kTechniques[size_t(stage.scene.technique)](stage, draws);

  // What lies behind goes last, so that depth spares the hidden part; but ground with no depth must go first.
  std::vector<Draw> ordered = std::move(draws.solid);
  const bool groundFirst = draws.ground && draws.ground->depth == Depth::off;
  if (draws.ground) ordered.insert(groundFirst ? ordered.begin() : ordered.end(), std::move(*draws.ground));
  if (showsSky(stage.scene) && view == View::color && !stage.castsShadows) {
    ordered.insert(groundFirst ? ordered.begin() : ordered.end(), skyDraw(stage));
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
  return {.target = target, .constants = constantsOf(shader::StageConstants{}), .draws = {draw}};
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
    Stage stage;
    double frameFraction;
    std::vector<Draw> draws{};

    Instant(const FrameBuilder& builder, double fraction)
        : moment(momentAt(builder.scene_, builder.frameNumber_, fraction)),
          stage(moment, builder.pictures_, builder.cache_),
          frameFraction(fraction) {}
  };

  TargetId addTarget(Format format) { return frame_.add({scene_.output.width, scene_.output.height, format}); }

  void addShadowMap(Stage& stage) {
    const Stage sun = seenFromTheSun(stage);
    const int side = shadowMapSide(scene_);
    if (!shadowMap_) shadowMap_ = frame_.add({side, side, Format::depth});
    frame_.passes.push_back({.target = *shadowMap_, .constants = constantsOf(sun.field.stage), .draws = drawsOf(sun)});
    stage.bindings.textures[kShadowMapSlot] = *shadowMap_;
  }

  void addSubFrame(const SubFrame& subFrame, TargetId target) {
    if (!instant_ || instant_->frameFraction != subFrame.frameFraction) {
      instant_ = std::make_unique<Instant>(*this, subFrame.frameFraction);
      if (instant_->stage.field.stage.light.enabled != 0 && scene_.surroundings.light.shadows)
        addShadowMap(instant_->stage);
      instant_->draws = drawsOf(instant_->stage);
    }
    frame_.passes.push_back({.target = target,
                             .samples = scene_.output.samples,
                             .clear = clearColorOf(instant_->moment.scene.output),
                             .constants = constantsOf(jittered(instant_->stage, subFrame.offsetPixels)),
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
