#include "targets.h"

#include <libdeflate.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>
#include <sstream>

#include "core/error.h"
#include "job/request/frame_list.h"
#include "job/request/shard.h"
#include "media/input.h"
#include "media/picture/exif.h"
#include "media/picture/psd.h"
#include "motion/moment.h"
#include "scene/keys/quantities.h"
#include "scene/load/load.h"
#include "scene/print/placeholders.h"
#include "scene/print/print.h"
#include "stamp/stamp.h"

namespace sward::test {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("broken: ") + promise);
}

// For what must succeed, now that the input has been accepted.
template <typename Step>
auto mustSucceed(const Step& step) {
  try {
    return step();
  } catch (const InputError& error) {
    throw std::logic_error(std::string("refused its own output: ") + error.what());
  }
}

void checkAccepted(const std::vector<Variant>& variants) {
  constexpr size_t kQuickEnough = 20;
  if (variants.size() > kQuickEnough) return;
  const std::string printed = printVariants(variants);
  const std::vector<Variant> again = mustSucceed([&] { return loadSceneText(printed, "b.toml"); });
  require(again.size() == variants.size(), "check keeps the variants");
  for (size_t index = 0; index < variants.size(); ++index) {
    const Scene& scene = variants[index].scene;
    require(printScene(again[index].scene) == printScene(scene), "check prints the same scene");
    for (const int64_t frame : {int64_t(0), frameCount(scene) / 3, frameCount(scene) - 1}) {
      const Moment moment = momentAt(scene, frame);
      const CameraPose& camera = moment.camera;
      require(std::isfinite(glm::length(camera.position)), "the camera is somewhere");
      require(std::abs(glm::dot(glm::cross(camera.right, camera.up), camera.forward) - 1) < 1e-6, "its axes are sound");
      require(moment.phaseTurns(1.7) >= 0 && moment.phaseTurns(1.7) < 1, "a phase is within a turn");
      for (const CaptionSettings& caption : scene.captions) {
        mustSucceed([&] { return expandCaption(caption.text, variants[index], moment.scene, frame); });
      }
    }
  }
}

void fuzzScene(const std::string& input) { checkAccepted(loadSceneText(input, "no-such-folder/a.toml")); }

// An argument a line; one that starts with a comma is varied.
void fuzzOverrides(const std::string& input) {
  Overrides overrides;
  std::istringstream lines(input);
  for (std::string line; std::getline(lines, line);) {
    const bool varied = line.starts_with(',');
    (varied ? overrides.vary : overrides.set).push_back(line.substr(varied ? 1 : 0));
  }
  checkAccepted(loadSceneText("", "a.toml", overrides));
}

// The input is both the pattern and a value in it.
void fuzzPlaceholders(const std::string& input) {
  const Variant variant{.sceneName = input, .name = input};
  const std::filesystem::path path = expandPath("{name}/{variant}/a.png", variant);
  require(path.is_relative() && path == path.lexically_normal() && std::distance(path.begin(), path.end()) == 3,
          "values stay in their folder");
  expandCaption(input, variant, variant.scene, 7);
  expandPath(input, variant);
}

void fuzzRates(const std::string& input) {
  const bool other = parseByteSize(input) || parseHexColor(input);
  const std::optional<Rational> rate = parseRate(input);
  if (!rate && !other) throw InputError("neither a rate, a size nor a colour");
  if (!rate) return;
  require(rate->numerator > 0 && rate->denominator > 0 && std::gcd(rate->numerator, rate->denominator) == 1,
          "a rate is positive and in lowest terms");
}

void fuzzFrames(const std::string& input) {
  const FrameList frames = FrameList::parse(input);
  require(mustSucceed([&] { return FrameList::parse(frames.text()); }) == frames, "a frame list reads its own text");
  for (int64_t index = 0; index < std::min<int64_t>(frames.size(), 50); ++index) {
    require(frames.contains(frames[index]) && (index == 0 || frames[index - 1] < frames[index]), "frames rise");
  }
}

void fuzzShards(const std::string& input) {
  const Share share = sharesOf({{.frames = 10'000'000}}, Shard::parse(input)).at(0);
  require(0 <= share.begin && share.begin <= share.end && share.end <= 10'000'000, "a share is within the job");
}

void fuzzStamps(const std::string& input) {
  const Stamp stamp = parseStamp(input);
  require(mustSucceed([&] { return parseStamp(stampText(stamp)); }).scenes == stamp.scenes,
          "a stamp reads its own text");
  for (const StampedScene& scene : stamp.scenes) checkAccepted(loadStampedScene(scene.toml, "a.png"));
}

// The readers take files, and this one is in memory.
class MemoryFile {
 public:
  explicit MemoryFile(const std::string& bytes) {
    require(write(descriptor_, bytes.data(), bytes.size()) == std::ssize(bytes), "memory holds the input");
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  std::filesystem::path path() const { return "/proc/self/fd/" + std::to_string(descriptor_); }

 private:
  int descriptor_ = memfd_create("input", 0);
};

// PNG, APNG, GIF and WebP. Each reader gets its turn, whatever the one before made of the file.
void fuzzChunks(const std::string& input) {
  const MemoryFile file(input);
  if (!input.starts_with("\x89PNG") && !input.starts_with("GIF8") && !input.starts_with("RIFF"))
    throw InputError("another format");
  const bool sound = isSoundFile(file.path());
  readStamp(file.path());
  const Image image = readImage(file.path());
  require(image.width() > 0 && image.height() > 0, "a picture has pixels");
  if (!sound) throw InputError("damaged after its first frame");
}

// Mutation would hardly ever get past a PNG's checksums, so they are put right first.
void fuzzPngPixels(const std::string& input) {
  std::string mended = input;
  const auto byteAt = [&](size_t index) { return uint32_t{uint8_t(mended[index])}; };
  for (size_t start = 8; start + 12 <= mended.size();) {
    const size_t size = byteAt(start) << 24 | byteAt(start + 1) << 16 | byteAt(start + 2) << 8 | byteAt(start + 3);
    if (size > mended.size() - start - 12) break;
    const uint32_t crc = libdeflate_crc32(0, &mended[start + 4], size + 4);
    for (size_t byte = 0; byte < 4; ++byte) mended[start + 8 + size + byte] = char(crc >> (24 - 8 * byte));
    start += size + 12;
  }
  fuzzChunks(mended);
}

// What sward itself reads of JPEG and PSD files.
void fuzzHeaders(const std::string& input) {
  Bytes bytes(input.begin(), input.end());
  orientationInExif(bytes);
  orientationOfJpeg(bytes);
  require(dropPsdPadding(bytes) <= input.size(), "dropping padding adds nothing");
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
  static const std::map<std::string, FuzzTarget> kTargets = {
      {"scenes", fuzzScene},   {"overrides", fuzzOverrides}, {"placeholders", fuzzPlaceholders},
      {"rates", fuzzRates},    {"frames", fuzzFrames},       {"shards", fuzzShards},
      {"stamps", fuzzStamps},  {"chunks", fuzzChunks},       {"png", fuzzPngPixels},
      {"headers", fuzzHeaders}};
  return kTargets;
}

bool runFuzzTarget(FuzzTarget target, const std::string& input) {
  try {
    target(input);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace sward::test
