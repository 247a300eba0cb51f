// A program's constants on Vulkan. Every entry point starts with readConstants().
#include "shaders/features.inc"

// A bit for each of the program's features that is off. The driver leaves out its code.
layout(constant_id = 0) const uint featuresOff = 0u;

layout(binding = 0, std140) uniform PassBlock { PassConstants givenPass; };
layout(binding = 1, std140) uniform DrawBlock { DRAW_CONSTANTS givenDraw; };
PassConstants perPass;
DRAW_CONSTANTS draw;

#define SPECIALISE(constant, value) constant = (featuresOff >> bit++ & 1u) != 0u ? value : constant;

void readConstants() {
  perPass = givenPass;
  draw = givenDraw;
  uint bit = 0u;
  FEATURES(SPECIALISE)
}
