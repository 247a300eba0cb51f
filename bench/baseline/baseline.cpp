// The five classic techniques drawn the textbook way with OpenGL: no culling, no sorting,
// one blocking read-back a frame. Writes raw RGBA frames, top row first, to standard output.
// It is the picture to agree with and the speed to beat. See README.md for its arguments.
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

namespace {

constexpr double kTurn = 6.283185307179586;

[[noreturn]] void fail(const std::string& why) {
  std::fprintf(stderr, "baseline: %s\n", why.c_str());
  std::exit(2);
}

struct Arguments {
  std::map<std::string, std::string> values{
      {"technique", "shell"}, {"view", "color"},  {"width", "1920"}, {"height", "1080"}, {"samples", "4"},
      {"frames", "1"},        {"first", "0"},     {"fps", "30"},     {"speed", "8"},     {"azimuth", "0"},
      {"elevation", "22"},    {"distance", "20"}, {"target_y", "1"}, {"fov", "55"},      {"near", "0.1"},
      {"seed", "1"},          {"wind", "1"},      {"count", "-1"},   {"radius", "-1"},   {"layers", "24"},
      {"density", "0.55"},    {"write", "1"}};

  Arguments(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
      const std::string word = argv[i];
      const auto cut = word.find('=');
      if (cut == std::string::npos || !values.count(word.substr(0, cut))) fail("unknown argument " + word);
      values[word.substr(0, cut)] = word.substr(cut + 1);
    }
  }
  double number(const char* key) const { return std::stod(values.at(key)); }
  int whole(const char* key) const { return std::stoi(values.at(key)); }
  double numberOr(const char* key, double usual) const { return number(key) < 0 ? usual : number(key); }
};

float random(uint32_t seed, uint32_t x, uint32_t y, uint32_t stream) {
  uint32_t h = x * 0x9E3779B1u + y * 0x85EBCA77u + (seed * 8u + stream) * 0xC2B2AE3Du;
  h = (h ^ h >> 16) * 0x7FEB352Du;
  h = (h ^ h >> 15) * 0x846CA68Bu;
  return float((h ^ h >> 16) >> 8) / 16777216.0f;
}

const std::string kCommon = R"(#version 330 core
uniform mat4 toClip; uniform vec3 right; uniform float time, wind, density; uniform int layers, heat; uniform uint seed;
float random(vec2 cell, uint stream) {
  uvec2 c = uvec2(ivec2(cell));
  uint h = c.x * 0x9E3779B1u + c.y * 0x85EBCA77u + (seed * 8u + stream) * 0xC2B2AE3Du;
  h = (h ^ h >> 16) * 0x7FEB352Du;
  h = (h ^ h >> 15) * 0x846CA68Bu;
  return float((h ^ h >> 16) >> 8) / 16777216.0;
}
vec4 finish(vec3 color) { return vec4(heat == 1 ? vec3(0.9, 0.15, 0.05) : color, 1.0); }
)";

const char* kGroundVertex = R"(
out vec2 uv;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  uv = corner * 40.0;
  gl_Position = toClip * vec4(corner.x * 34.0, 0.0, corner.y * 34.0, 1.0);
})";
const char* kSoilPixel = R"(
in vec2 uv; out vec4 pixel;
void main() { pixel = vec4(mix(vec3(0.09, 0.15, 0.08), vec3(0.04, 0.07, 0.045), length(uv) / 40.0), 1.0); })";
const char* kTerrainPixel = R"(
in vec2 uv; out vec4 pixel;
float noise(vec2 p) {
  vec2 c = floor(p), w = smoothstep(0.0, 1.0, p - c);
  return mix(mix(random(c, 6u), random(c + vec2(1, 0), 6u), w.x),
             mix(random(c + vec2(0, 1), 6u), random(c + vec2(1, 1), 6u), w.x), w.y);
}
void main() {
  float n = 0.6 * noise(uv) + 0.3 * noise(3.0 * uv) + 0.1 * noise(9.0 * uv);
  pixel = finish(mix(vec3(0.10, 0.20, 0.08), vec3(0.30, 0.50, 0.18), n) * (0.8 + 0.2 * noise(20.0 * uv)));
})";

const char* kBladeVertex = R"(
layout(location = 0) in vec4 plant; layout(location = 1) in vec2 variation; out vec3 color;
void main() {
  float t = float(gl_VertexID >> 1) / 6.0, across = (float(gl_VertexID & 1) * 2.0 - 1.0) * (1.0 - t) * 0.06;
  float wave = sin(1.6 * time + variation.x + 0.3 * plant.x) + 0.4 * sin(3.1 * time + 1.7 * variation.x);
  vec2 p = plant.xy + vec2(cos(plant.z), sin(plant.z)) * across + vec2(0.45, 0.25) * wind * t * t * wave;
  color = mix(vec3(0.09, 0.22, 0.08), vec3(0.35, 0.62, 0.20), t) * mix(0.8, 1.15, variation.y) * mix(0.4, 1.0, t)
        + vec3(0.04, 0.07, 0.02) * t * t * t;
  gl_Position = toClip * vec4(p.x, t * plant.w, p.y, 1.0);
})";
const char* kNearBladeVertex = R"(
layout(location = 0) in vec4 plant; layout(location = 1) in vec2 variation; out vec3 color;
void main() {
  float t = float(gl_VertexID >> 1) / 5.0, across = (float(gl_VertexID & 1) * 2.0 - 1.0) * (1.0 - t) * 0.06;
  float sway = 0.3 * wind * t * t * sin(1.6 * time + variation.x);
  color = mix(vec3(0.09, 0.22, 0.08), vec3(0.35, 0.62, 0.20), t) * mix(0.4, 1.0, t);
  gl_Position = toClip * vec4(plant.x + cos(plant.z) * across + sway, t * plant.w, plant.y + sin(plant.z) * across, 1.0);
})";
const char* kBladePixel = "in vec3 color; out vec4 pixel; void main() { pixel = finish(color); }";

const char* kCardVertex = R"(
layout(location = 0) in vec4 plant; layout(location = 1) in vec2 variation; out vec2 uv; out float shade;
void main() {
  float u = float(gl_VertexID & 1), t = float(gl_VertexID >> 1);
  float sway = 0.5 * wind * t * t * (sin(1.5 * time + variation.x) + 0.4 * sin(3.0 * time + 1.7 * variation.x));
  uv = vec2(u, 1.0 - t);
  shade = mix(0.5, 1.0, t) * mix(0.85, 1.1, variation.y);
  gl_Position = toClip * vec4(vec3(plant.x + sway, 1.6 * plant.w * t, plant.y) + right * 0.9 * (u - 0.5), 1.0);
})";
const char* kCardPixel = R"(
uniform sampler2D card; in vec2 uv; in float shade; out vec4 pixel;
void main() {
  vec4 texel = texture(card, uv);
  if (texel.a < 0.3) discard;
  pixel = finish(texel.rgb * shade);
})";

const char* kShellVertex = R"(
out vec2 uv; flat out float level;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, p = corner * 30.0;
  level = float(gl_InstanceID) / float(layers);
  p += vec2(1.0, 0.4) * 0.7 * wind * level * level * sin(1.3 * time + dot(p, vec2(0.15, 0.12)));
  uv = corner * 55.0;
  gl_Position = toClip * vec4(p.x, 1.4 * level, p.y, 1.0);
})";
const char* kShellPixel = R"(
in vec2 uv; flat in float level; out vec4 pixel;
void main() {
  vec2 cell = floor(uv), r = vec2(random(cell, 1u), random(cell, 2u));
  float presence = random(cell, 0u), t = level / (0.45 + 0.55 * r.x);
  if (presence > density || t > 1.0) discard;
  if (distance(uv - cell, 0.3 + 0.4 * r + 0.7 * t * (r - 0.5)) > 0.3 * (1.0 - t)) discard;
  pixel = finish(mix(vec3(0.07, 0.19, 0.06), vec3(0.46, 0.74, 0.27), t) * mix(0.7, 1.1, presence));
})";

void openContext() {
  const auto query = PFNEGLQUERYDEVICESEXTPROC(eglGetProcAddress("eglQueryDevicesEXT"));
  EGLDeviceEXT device{};
  EGLint found = 0;
  if (!query || !query(1, &device, &found) || found == 0) fail("no EGL device");
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
  if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
      !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                      eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted)))
    fail("no OpenGL 3.3 context");
}

GLuint makeProgram(const char* vertex, const char* pixel) {
  const GLuint program = glCreateProgram();
  for (const auto& [stage, body] : {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, pixel}}) {
    const GLuint shader = glCreateShader(stage);
    const char* parts[] = {kCommon.c_str(), body};
    glShaderSource(shader, 2, parts, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (!linked) fail("a shader did not compile");
  return program;
}

GLuint makeTarget(int width, int height, int samples) {
  GLuint target = 0;
  glGenFramebuffers(1, &target);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  for (const auto& [slot, format] :
       {std::pair{GL_COLOR_ATTACHMENT0, GL_RGBA8}, {GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F}}) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, slot, GL_RENDERBUFFER, buffer);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) fail("size or samples unsupported");
  return target;
}

void uploadPlants(uint32_t seed, int count, float radius) {
  std::vector<std::array<float, 6>> plants(count);
  for (int i = 0; i < count; ++i) {
    const auto r = [&](uint32_t stream) { return random(seed, i, 0, stream); };
    const double bearing = kTurn * r(0), reach = radius * std::sqrt(r(1));
    plants[i] = {float(reach * std::cos(bearing)),
                 float(reach * std::sin(bearing)),
                 float(kTurn * r(2)),
                 0.8f + 0.9f * r(3),
                 float(kTurn * r(4)),
                 r(5)};
  }
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(plants.size()) * 24, plants.data(), GL_STATIC_DRAW);
  for (const size_t slot : {0, 1}) {
    glEnableVertexAttribArray(slot);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    glVertexAttribPointer(slot, slot ? 2 : 4, GL_FLOAT, GL_FALSE, 24, reinterpret_cast<void*>(slot * 16));
    glVertexAttribDivisor(slot, 1);
  }
}

void uploadCard(uint32_t seed) {
  constexpr int kSize = 128;
  std::vector<std::array<uint8_t, 4>> texels(kSize * kSize);
  for (int stroke = 0; stroke < 16; ++stroke) {
    const auto r = [&](uint32_t stream) { return random(seed, stroke, 1, stream); };
    for (int row = 0; row < kSize; ++row) {
      const float t = 1.0f - float(row) / (kSize - 1);
      const float middle = 8 + 112 * r(0) + 36 * (r(2) - 0.5f) * t, half = (6 + 7 * r(1)) * (1 - 0.6f * t);
      const auto tone = [&](int root, int tip) { return uint8_t(root + (tip - root) * t); };
      for (int x = std::max(0, int(middle - half)); x <= std::min(kSize - 1, int(middle + half)); ++x)
        texels[row * kSize + x] = {tone(0x17, 0x6b), tone(0x3a, 0xbf), tone(0x12, 0x3a), 255};
    }
  }
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, kSize, kSize, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const auto axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

// Left-handed orbit camera. Clip y is flipped so that OpenGL's read-back starts at the top row.
void useProgram(GLuint program, const Arguments& args, double time) {
  const double azimuth = kTurn * (args.number("azimuth") + time * args.number("speed")) / 360;
  const double elevation = kTurn * args.number("elevation") / 360;
  const double sa = std::sin(azimuth), ca = std::cos(azimuth), se = std::sin(elevation), ce = std::cos(elevation);
  const double axes[3][3] = {{ca, 0, sa}, {-se * sa, ce, se * ca}, {-ce * sa, -se, ce * ca}};  // right, up, forward
  const double zoom = 1 / std::tan(kTurn * args.number("fov") / 720), near = args.number("near"), far = 500;
  const double scale[3] = {zoom * args.number("height") / args.number("width"), -zoom, (far + near) / (far - near)};
  float toClip[4][4];
  for (int row = 0; row < 4; ++row) {
    const int axis = std::min(row, 2);
    const double s = row < 3 ? scale[row] : 1;
    for (int i = 0; i < 3; ++i) toClip[row][i] = float(s * axes[axis][i]);
    const double offset = (axis == 2 ? args.number("distance") : 0) - axes[axis][1] * args.number("target_y");
    toClip[row][3] = float(s * offset - (row == 2 ? 2 * far * near / (far - near) : 0));
  }
  glUseProgram(program);
  const auto at = [&](const char* name) { return glGetUniformLocation(program, name); };
  glUniformMatrix4fv(at("toClip"), 1, GL_TRUE, toClip[0]);
  glUniform3f(at("right"), float(ca), 0, float(sa));
  glUniform1f(at("time"), float(time));
  glUniform1f(at("wind"), float(args.number("wind")));
  glUniform1f(at("density"), float(args.number("density")));
  glUniform1i(at("layers"), args.whole("layers"));
  glUniform1i(at("heat"), args.values.at("view") == "heat");
  glUniform1ui(at("seed"), args.whole("seed"));
}

}  // namespace

int main(int argc, char** argv) {
  const Arguments args(argc, argv);
  const std::string technique = args.values.at("technique");
  const int width = args.whole("width"), height = args.whole("height"), frames = args.whole("frames");
  const bool heat = args.values.at("view") == "heat";
  const bool textured = technique == "terrain" || technique == "hybrid";

  openContext();
  GLuint vertexArray = 0;
  glGenVertexArrays(1, &vertexArray);
  glBindVertexArray(vertexArray);
  const GLuint resolved = makeTarget(width, height, 1);
  const GLuint target = args.whole("samples") > 1 ? makeTarget(width, height, args.whole("samples")) : resolved;
  const GLuint ground = makeProgram(kGroundVertex, textured ? kTerrainPixel : kSoilPixel);

  GLuint grass = 0;
  int vertices = 4, instances = 0;
  if (technique == "shell") {
    grass = makeProgram(kShellVertex, kShellPixel);
    instances = args.whole("layers");
  } else if (technique == "billboard") {
    grass = makeProgram(kCardVertex, kCardPixel);
    instances = int(args.numberOr("count", 12000));
    uploadPlants(args.whole("seed"), instances, float(args.numberOr("radius", 30)));
    uploadCard(args.whole("seed"));
  } else if (technique == "blades" || technique == "hybrid") {
    grass = makeProgram(textured ? kNearBladeVertex : kBladeVertex, kBladePixel);
    vertices = textured ? 12 : 14;
    instances = int(args.numberOr("count", textured ? 9000 : 40000));
    uploadPlants(args.whole("seed"), instances, float(args.numberOr("radius", textured ? 9 : 30)));
  } else if (technique != "terrain") {
    fail("unknown technique " + technique);
  }

  glViewport(0, 0, width, height);
  glBlendFunc(GL_ONE, GL_ONE);
  heat ? glEnable(GL_BLEND) : glClearColor(0.05f, 0.085f, 0.07f, 1);
  std::vector<uint8_t> pixels(size_t(width) * height * 4);
  const auto start = std::chrono::steady_clock::now();
  for (int frame = 0; frame < frames; ++frame) {
    const double time = (args.whole("first") + frame) / args.number("fps");
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    useProgram(ground, args, time);
    if (textured || !heat) glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    if (!heat) glEnable(GL_DEPTH_TEST);
    if (grass) {
      useProgram(grass, args, time);
      glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, instances);
    }
    if (target != resolved) {
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
      glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
      glBindFramebuffer(GL_FRAMEBUFFER, resolved);
    }
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    if (args.whole("write") && std::fwrite(pixels.data(), 1, pixels.size(), stdout) != pixels.size())
      fail("write failed");
  }
  if (glGetError() != GL_NO_ERROR) fail("OpenGL reported an error");
  const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
  std::fprintf(stderr, "%s: %.2f ms a frame on %s\n", technique.c_str(), spent.count() / frames,
               glGetString(GL_RENDERER));
}
