#pragma once

namespace sward {

// These use only arithmetic that IEEE 754 fixes. The C library's versions differ in the last bit between
// platforms, which would change pixels.
double sinTurns(double turns);
double cosTurns(double turns);

inline double sinDegrees(double degrees) { return sinTurns(degrees / 360); }
inline double cosDegrees(double degrees) { return cosTurns(degrees / 360); }
inline double tanDegrees(double degrees) { return sinDegrees(degrees) / cosDegrees(degrees); }

}  // namespace sward
