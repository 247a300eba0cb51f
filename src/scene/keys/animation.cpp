#include "scene/keys/animation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scene/keys/convert.h"
#include "scene/keys/walk.h"

namespace sward {
namespace {

using Components = std::array<double, 3>;

// How many numbers the key holds; none if it cannot be animated.
int componentCount(const Key& key) {
  return std::visit(Overloaded{[](int*) { return 1; }, [](double*) { return 1; }, [](std::optional<int>*) { return 1; },
                               [](std::optional<double>*) { return 1; }, [](glm::dvec3*) { return 3; },
                               [](Color*) { return 3; }, [](Key::Backdrop) { return 3; }, [](auto) { return 0; }},
                    key.member);
}

// Of a value that the key has just taken. "none" and "transparent" have none.
std::optional<Components> componentsOf(const Key& key) {
  const auto ofColor = [](const Color* color) {
    return color->alpha == 0 ? std::nullopt : std::optional(Components{color->red, color->green, color->blue});
  };
  if (const auto* color = std::get_if<Color*>(&key.member)) return ofColor(*color);
  if (const auto* backdrop = std::get_if<Key::Backdrop>(&key.member)) return ofColor(backdrop->color);
  if (const auto* point = std::get_if<glm::dvec3*>(&key.member))
    return Components{(*point)->x, (*point)->y, (*point)->z};
  const std::optional<double> number = numberIn(valueOf(key));
  return number ? std::optional(Components{*number}) : std::nullopt;
}

void setComponents(const Key& key, const Components& value) {
  const int whole = int(std::lround(value[0]));
  const Color color{value[0], value[1], value[2]};
  std::visit(Overloaded{[&](int* member) { *member = whole; }, [&](std::optional<int>* member) { *member = whole; },
                        [&](double* member) { *member = value[0]; },
                        [&](std::optional<double>* member) { *member = value[0]; },
                        [&](glm::dvec3* member) { *member = glm::dvec3(value[0], value[1], value[2]); },
                        [&](Color* member) { *member = color; }, [&](Key::Backdrop member) { *member.color = color; },
                        [](auto) {}},
             key.member);
}

Components valueAt(const Track& track, double seconds) {
  const auto after = std::upper_bound(track.points.begin(), track.points.end(), seconds,
                                      [](double time, const Track::Point& point) { return time < point.seconds; });
  if (after == track.points.begin()) return after->value;
  const Track::Point& before = *(after - 1);
  if (after == track.points.end()) return before.value;
  const double share = (seconds - before.seconds) / (after->seconds - before.seconds);
  Components value{};
  for (size_t i = 0; i < value.size(); ++i) {
    const auto [least, most] = std::minmax(before.value[i], after->value[i]);
    value[i] = std::clamp(before.value[i] + share * (after->value[i] - before.value[i]), least, most);
  }
  return value;
}

// The integral from the track's first point.
double areaUntil(const Track& track, double seconds) {
  double area = 0;
  const Track::Point* last = &track.points.front();
  for (const Track::Point& point : track.points) {
    if (point.seconds > seconds) break;
    area += (point.seconds - last->seconds) * (point.value[0] + last->value[0]) / 2;
    last = &point;
  }
  return area + (seconds - last->seconds) * (valueAt(track, seconds)[0] + last->value[0]) / 2;
}

Track trackOf(std::string_view path, const Key& key, const Value& pairs, Problems& problems) {
  Track track;
  for (const Value& pair : pairs.items) {
    const double seconds = pair.items.size() == 2 ? numberIn(pair.items[0]).value_or(NAN) : NAN;
    if (!(seconds >= kAnyTime.least && seconds <= kAnyTime.most)) {
      problems.add(pair.origin,
                   fmt::format("animate.{} holds {}, but takes [time, value] pairs with times between {} and {}", path,
                               excerpt(pair), kAnyTime.least, kAnyTime.most));
    } else if (!track.points.empty() && seconds < track.points.back().seconds) {
      problems.add(pair.origin, fmt::format("animate.{} goes back from time {} to {}; its times must rise", path,
                                            track.points.back().seconds, seconds));
    } else if (!store(key, pair.items[1])) {
      problems.add(pair.items[1].origin, refusal(path, key, pair.items[1]));
    } else if (const std::optional<Components> value = componentsOf(key)) {
      track.points.push_back({seconds, *value});
    } else {
      problems.add(pair.items[1].origin, fmt::format("{} cannot be animated through {}", path, excerpt(pair.items[1])));
    }
  }
  return track;
}

}  // namespace

void animate(Scene& scene, const std::map<std::string, Track>& animation, double seconds) {
  for (const auto& [path, track] : animation) {
    const Components value = valueAt(track, seconds);
    findKey(scene, path, {.key = [&](const Key& key, std::string_view) { setComponents(key, value); }});
  }
}

bool canAnimate(const Key& key) { return componentCount(key) > 0 && key.traits.animates; }

double numberAt(const Track& track, double seconds) { return valueAt(track, seconds)[0]; }

double integralOf(const Track& track, double seconds) { return areaUntil(track, seconds) - areaUntil(track, 0); }

void readTrack(Scene& scene, std::string_view path, const Assignment& pairs, Problems& problems) {
  Track track;
  const auto read = [&](const Key& key, std::string_view) {
    if (componentCount(key) == 0) {
      problems.add(pairs.origin, fmt::format("{} cannot be animated: only numbers, points and colours can", path));
    } else if (!canAnimate(key)) {
      problems.add(pairs.origin, fmt::format("{} cannot be animated: it fixes the output's size or timing", path));
    } else if (pairs.value.kind != Value::Kind::array || pairs.value.items.size() > kMostKeyframes) {
      problems.add(pairs.value.origin,
                   fmt::format("animate.{} is {}, but must be at most {} [time, value] pairs, as in [[0, 4], [5, 48]]",
                               path, excerpt(pairs.value), kMostKeyframes));
    } else {
      track = trackOf(path, key, pairs.value, problems);
    }
  };
  const Found found = findKey(scene, path, {.key = read, .giving = !pairs.value.items.empty()});
  if (found != Found::key) problems.add(pairs.origin, whyNoKey(path, found));
  if (track.points.empty()) {
    scene.animation.erase(std::string(path));
  } else {
    scene.animation[std::string(path)] = std::move(track);
  }
}

Value trackValue(const Scene& scene, std::string_view path, const Track& track) {
  int components = 1;
  readKey(scene, path, {.key = [&](const Key& key, std::string_view) { components = componentCount(key); }});
  Value pairs = arrayValue({});
  for (const Track::Point& point : track.points) {
    Value value = arrayValue({});
    for (int i = 0; i < components; ++i) value.items.push_back(numberValue(point.value[i]));
    pairs.items.push_back(arrayValue({numberValue(point.seconds), components == 1 ? value.items[0] : value}));
  }
  return pairs;
}

}  // namespace sward
