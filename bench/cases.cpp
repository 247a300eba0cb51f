// Every case of the benchmark. Frame counts are for two cores, where the whole list takes about five minutes.
#include "cases.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "commands.h"

namespace sward::bench {
namespace {

// Each count of frames is about a second of the baseline's drawing.
struct Classic {
  std::string name{};
  int frames = 0;
  int oneSampleFrames = 0;
  int smallFrames = 0;  // at 320 x 180
};
const std::vector<Classic> kClassics{{"shell", 8, 20, 160},
                                     {"billboard", 8, 20, 70},
                                     {"terrain", 32, 160, 1000},
                                     {"hybrid", 16, 40, 60},
                                     {"blades", 9, 22, 16}};

struct Camera {
  std::string name{};
  Words keys{};
};
const std::vector<Camera> kCameras{{"default camera"},
                                   {"low", {"camera.elevation=3"}},
                                   {"overhead", {"camera.elevation=89"}},
                                   {"inside the grass", {"camera.elevation=0", "camera.distance=3"}}};

struct Feature {
  std::string name{};
  Shot shot{};
};
const std::vector<Feature> kFeatures{
    {"raymarch", {"raymarch", 8}},
    {"lod, cards", {"lod", 8}},
    {"lod, shells", {"lod", 8, {"lod.middle=shells"}}},
    {"meadow, toon", {"meadow", 3, {"light.style=toon"}}},
    {"meadow, trampled", {"meadow", 3, {"trample=[{keys=[{time=-2,position=[-2,0,0]},{time=2,position=[2,0,0]}]}]"}}},
    {"view heat, shell", {"shell", 10, {"output.view=heat"}}},
    {"view heat, billboard", {"billboard", 10, {"output.view=heat"}}},
    {"view overdraw, shell", {"shell", 10, {"output.view=overdraw"}}},
    {"view wireframe, blades", {"blades", 10, {"output.view=wireframe"}}},
    {"view lod, lod", {"lod", 8, {"output.view=lod"}}},
    {"shell, fins", {"shell", 10, {"shell.fins=true"}}},
    {"shell, wind at each strand", {"shell", 10, {"shell.wind=strand"}}},
    {"shell, fine lawn",
     {"shell", 10, {"shell.layers=64", "shell.cell_size=0.03", "shell.height=0.2", "shell.base=true"}}},
    {"billboard, cross", {"billboard", 10, {"billboard.shape=cross"}}},
    {"billboard, star", {"billboard", 10, {"billboard.shape=star"}}},
    {"billboard, plain mipmaps", {"billboard", 10, {"billboard.mipmaps=plain"}}},
    {"billboard, coverage mipmaps", {"billboard", 10, {"billboard.mipmaps=coverage"}}},
    {"billboard, alpha to coverage", {"billboard", 10, {"billboard.alpha=coverage"}}},
    {"billboard, sorted blending", {"billboard", 10, {"billboard.alpha=blend"}}},
    {"billboard, tapered card", {"billboard", 10, {"billboard.card.taper=1", "billboard.card.size=512"}}},
    {"billboard, thinning", {"billboard", 10, {"billboard.thinning=15"}}},
    {"terrain, baked", {"terrain", 20, {"terrain.baked=true"}}},
    {"hybrid, matched and fading", {"hybrid", 20, {"hybrid.matched=true", "hybrid.fade=25"}}},
    {"blades, supersampled 2 x 2", {"blades", 8, {"output.supersample=2"}}},
    {"blades, motion blur", {"blades", 4, {"time.shutter=0.5"}}},
    {"blades, light and shadows", {"blades", 8, {"light.enabled=true"}}},
    {"shell, light and shadows", {"shell", 8, {"light.enabled=true"}}},
    {"blades, sky, fog and hills", {"blades", 8, {"sky.enabled=true", "fog.enabled=true", "ground.enabled=true"}}},
    {"blades, gusts and vortex", {"blades", 20, {"gust.enabled=true", "vortex.enabled=true"}}},
    {"blades, transparent", {"blades", 20, {"output.background=transparent"}}},
    {"blades, caption", {"blades", 20, {"caption=[{text='Frame {frame} of the clip'}]"}}},
};

Side running(const Pipeline& pipeline) { return {.steps = {pipeline}}; }
Pipeline alone(const Words& command) { return {command}; }

Words seedAxis(int count) {
  std::vector<int> seeds(count);
  std::iota(seeds.begin(), seeds.end(), 1);
  return {"--vary", fmt::format("seed={}", fmt::join(seeds, ","))};
}

class CaseList {
 public:
  explicit CaseList(const Conditions& conditions) : at_(conditions), gpu_(conditions.backend.name != "cpu") {
    classic();
    worst();
    random();
    features();
    outputs();
    commands();
    scaling();
  }

  std::vector<Case> cases;

 private:
  int scaled(double count) const { return std::max(1, int(std::lround(count * at_.scale))); }
  // A faster machine draws more, so that start-up stays a small share. The baseline gains little from many cores.
  int paced(double framesOnTwoCores) const {
    return scaled(framesOnTwoCores * (gpu_ ? 16 : std::sqrt(at_.cores / 2.0)));
  }

  Words render(const Shot& shot, const std::string& output = "-") const {
    return swardCommand("render", at_.backend, shot, output);
  }

  Case& add(const std::string& name, const Words& tags, int frames, const Words& ours,
            const std::string& rivalName = "", const Pipeline& rival = {}) {
    cases.push_back({.group = group_, .name = name, .tags = tags, .frames = frames, .ours = running(alone(ours))});
    cases.back().rivalName = rivalName;
    if (!rival.empty()) cases.back().rival = running(rival);
    return cases.back();
  }

  void race(const std::string& name, const Words& tags, const Shot& shot) {
    add(name, tags, shot.frames, render(shot), "baseline", {baselineCommand(shot)});
  }

  void tenfold(const std::string& name, const Words& tags, const Shot& large, const Shot& small,
               const std::string& output = "-") {
    add(name, tags, large.frames, render(large, output), "a tenth", {render(small, output)});
  }

  void classic() {
    group_ = "classic";
    for (const Classic& technique : kClassics) {
      race(technique.name, {"classic", technique.name == "terrain" ? "terrain" : "grass"},
           {technique.name, gpu_ ? scaled(2000) : paced(4 * technique.frames)});
    }
    race("1,000,000 blades", {"million"}, {"blades", gpu_ ? scaled(300) : paced(4), {"blades.count=1000000"}});
    const int frames = gpu_ ? scaled(500) : paced(20);
    // Without shadows, so that no plant is counted once for each pass.
    add("meadow", {"meadow"}, frames, render({"meadow", frames}), "baseline's blades",
        {baselineCommand({"blades", frames})})
        .preparation = {{render({"meadow", 1})},  // so that a GPU driver has compiled its shaders
                        {render({"meadow", 1, {"light.shadows=false"}}) + Words{"--stats", kStatsFile}}};
  }

  void worst() {
    group_ = "worst";
    const Words tags{"worst"};
    for (const auto& [name, frames, oneSampleFrames, smallFrames] : kClassics) {
      for (const Camera& camera : kCameras) {
        race(fmt::format("{}, {}", name, camera.name), tags, {name, paced(frames), camera.keys});
        race(fmt::format("{}, {}, 1 sample", name, camera.name), tags,
             {name, paced(oneSampleFrames), camera.keys + Words{"output.samples=1"}});
      }
      race(name + ", 320 x 180", tags, {name, paced(smallFrames), sizeKeys(320, 180)});
      race(name + ", 3840 x 2160", tags, {name, paced(frames / 2.5), sizeKeys(3840, 2160)});
    }
    race("billboard, 1,000 plants", tags, {"billboard", paced(30), {"billboard.count=1000"}});
    race("billboard, 100,000 plants", tags, {"billboard", paced(2), {"billboard.count=100000"}});
    race("blades, 1,000 plants", tags, {"blades", paced(40), {"blades.count=1000"}});
    race("blades, 4,000,000 plants", tags, {"blades", paced(1), {"blades.count=4000000"}});
  }

  void random() {
    group_ = "random";
    std::mt19937 numbers(at_.seed);
    const auto between = [&numbers](int low, int high) { return low + int(numbers() % unsigned(high - low + 1)); };
    for (const Classic& technique : kClassics) {
      const int width = between(320, 2560), height = between(180, 1440), samples = between(0, 1) * 3 + 1;
      const Words keys{
          fmt::format("output.samples={}", samples),          fmt::format("camera.azimuth={}", between(0, 359)),
          fmt::format("camera.elevation={}", between(1, 89)), fmt::format("camera.distance={}", between(2, 40)),
          fmt::format("camera.fov={}", between(30, 90)),      fmt::format("seed={}", between(0, 9999))};
      const Words arguments = baselineCommand({.keys = keys});
      const double frames = (samples == 1 ? technique.oneSampleFrames : technique.frames) *
                            std::min(1920.0 * 1080 / (width * height), 3.0);
      race(fmt::format("{}, {} x {}, {}", technique.name, width, height,
                       fmt::join(arguments.end() - int(keys.size()), arguments.end(), " ")),
           {"random"}, {technique.name, paced(frames), sizeKeys(width, height) + keys});
    }
  }

  void features() {
    group_ = "features";
    for (auto [name, shot] : kFeatures) {
      shot.frames = paced(shot.frames);
      if (shot.keys == Words{"output.view=heat"}) {
        race(name, {}, shot);
      } else {
        add(name, {}, shot.frames, render(shot));
      }
    }
  }

  void piped(const std::string& name, const Words& tags, const Shot& shot, const std::string& output,
             const Words& ffmpegOutput) {
    add(name, tags, shot.frames, render(shot, output), "baseline into ffmpeg",
        {baselineCommand(shot), ffmpegReading(rawFrames("rgba", "-")) + ffmpegOutput});
  }

  void againstEncoding(const Shot& shot) {
    const Words ours = render(shot, "out/a.mp4");
    const std::string name = "MP4 over its encoding, " + shot.technique;
    if (at_.hasFfmpeg) {
      add(name, {"encoding"}, shot.frames, ours, "encoding alone",
          {ffmpegReading(rawFrames("yuv420p", "frames.yuv")) + asMp4("out/a.mp4")})
          .preparation = {
          {render(shot), ffmpegReading(rawFrames("rgba", "-")) + toBt709() + Words{"-f", "rawvideo", "frames.yuv"}}};
    } else {
      // Drawing on the same cores stretches the encoder's share, which would flatter the cpu back end.
      add(name, gpu_ ? Words{"encoding"} : Words{}, shot.frames, ours, "encoder's share",
          {ours + Words{"--stats", kStatsFile}})
          .rival.encoderShareOnly = true;
    }
  }

  void outputs() {
    group_ = "outputs";
    for (const std::string technique : {"shell", "billboard", "blades"}) {
      piped("MP4, " + technique, {"mp4"}, {technique, paced(24)}, "out/a.mp4", toBt709() + asMp4("out/a.mp4"));
    }
    for (const Classic& technique : kClassics) againstEncoding({technique.name, paced(40)});
    for (const std::string technique : {"shell", "blades"}) {
      piped("PNG sequence, " + technique, {"png"}, {technique, paced(10)}, "out/%04d.png", {"out/%04d.png"});
    }
    piped("WebM, blades", {}, {"blades", paced(10)}, "out/a.webm",
          toBt709() + Words{"-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "6", "-row-mt", "1", "-crf",
                            "20", "-b:v", "0", "out/a.webm"});
    piped("GIF, blades", {}, {"blades", paced(5)}, "out/a.gif",
          {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse", "out/a.gif"});

    // The shorter clip must fill the encoder's queues, whatever the machine.
    const int frames = scaled(50);
    tenfold("long MP4", {"long-mp4"}, {"shell", 10 * frames}, {"shell", frames}, "out/a.mp4");
    const Words small = sizeKeys(320, 180);
    for (const auto& [format, file] : std::vector<std::pair<std::string, std::string>>{{"WebM", "a.webm"},
                                                                                       {"GIF", "a.gif"},
                                                                                       {"WebP", "a.webp"},
                                                                                       {"APNG", "a.apng"},
                                                                                       {"PNG sequence", "###.png"}}) {
      tenfold("long " + format + ", 320 x 180", {"long"}, {"shell", 10 * frames, small}, {"shell", frames, small},
              "out/" + file);
    }
  }

  void commands() {
    group_ = "commands";
    const Shot still{"shell", 1, sizeKeys(320, 180)};
    add("one still, 320 x 180", {"still"}, 1, render(still, "out/a.png"), "baseline", {baselineCommand(still)});

    const int stills = scaled(200);
    Case& batch = add("many stills, 320 x 180", {"stills"}, stills,
                      render(still, "out/{variant}.png") + seedAxis(stills), "baseline, a run each");
    for (int seed = 1; seed <= stills; ++seed) {
      batch.rival.steps.push_back({baselineCommand(still) + Words{fmt::format("seed={}", seed)}});
    }

    const int frames = paced(20);
    const auto compare = [&](const std::string& layout, const std::string& techniques) {
      add("compare, " + layout, {}, frames,
          swardCommand("compare", at_.backend, {.frames = frames}, "out/a.mp4") +
              Words{"--layout", layout, "--vary", "technique=" + techniques});
    };
    compare("grid", "shell,billboard,hybrid,blades");
    compare("wipe", "shell,blades");

    const Pipeline expected{render({"blades", frames}, "a/%04d.png")};
    Case& diff = add("diff, every frame changed", {"diff"}, frames, {"sward", "diff", "a", "b"}, "ffmpeg's psnr",
                     {ffmpegReading({"-i", "a/%04d.png", "-i", "b/%04d.png", "-lavfi", "psnr", "-f", "null", "-"})});
    diff.preparation = {expected, {render({"blades", frames, {"wind.strength=1.1"}}, "b/%04d.png")}};
    diff.ours.exitCode = 1;
    add("assemble", {}, frames, {"sward", "assemble", "a/%04d.png", "--progress", "none", "-o", "out/a.mp4"}, "ffmpeg",
        {ffmpegReading({"-r", "30", "-i", "a/%04d.png"}) + toBt709() + asMp4("out/a.mp4")})
        .preparation = {expected};
  }

  void scaling() {
    group_ = "scaling";
    for (const std::string technique : {"shell", "blades"}) {
      for (int threads = 2; !gpu_ && threads <= std::min(at_.cores, 16); threads *= 2) {
        const Shot shot{technique, scaled(25 * threads)};
        add(fmt::format("{} threads, {}", threads, technique), {fmt::format("threads-{}", threads)}, shot.frames,
            render(shot) + Words{"--threads", fmt::to_string(threads)}, "1 thread",
            {render(shot) + Words{"--threads", "1"}});
      }
    }
    const Words tags{"tenfold"};
    const int frames = paced(20);
    tenfold("ten times the frames", tags, {"blades", 10 * frames}, {"blades", frames});
    tenfold("ten times the pixels", tags, {"shell", frames, sizeKeys(3840, 2160)},
            {"shell", frames, sizeKeys(1216, 682)});
    tenfold("ten times the plants", tags, {"blades", paced(10), {"blades.count=1000000"}},
            {"blades", paced(10), {"blades.count=100000"}});
    const Words stills = render({"blades", 1, sizeKeys(320, 180)}, "out/{variant}.png");
    add("ten times the variants", tags, 10 * scaled(20), stills + seedAxis(10 * scaled(20)), "a tenth",
        {stills + seedAxis(scaled(20))});
    add("lod, 10 km away", {"far"}, frames, render({"lod", frames, {"camera.target=[10000,1,0]"}}), "at the origin",
        {render({"lod", frames})});
  }

  Conditions at_;
  bool gpu_;
  std::string group_;
};

}  // namespace

std::vector<Case> allCases(const Conditions& conditions) { return CaseList(conditions).cases; }

}  // namespace sward::bench
