#pragma once

#include "scene/keys/scene.h"

namespace sward {

// How fast something goes: one number of a scene over another, each of which [animate] may change. What has happened
// by some time is its integral. The present rate times the time would race or run backwards while the rate changes.
class Rate {
 public:
  struct Term {
    const Track* track = nullptr;
    double constant = 1;  // where there is no track
  };

  Rate() = default;
  // The tracks must outlive it, and the divisor must be positive.
  explicit Rate(Term dividend, Term divisor) : dividend_(dividend), divisor_(divisor) {}

  bool isSteady() const { return dividend_.track == nullptr && divisor_.track == nullptr; }
  // Whether it is ever positive and ever negative.
  bool reverses() const;
  double at(double seconds) const;
  double integral(double from, double to) const;

 private:
  Term dividend_;
  Term divisor_;
};

// A key's track in the scene, or else `value`.
Rate::Term termOf(const Scene& scene, const std::string& key, double value);

}  // namespace sward
