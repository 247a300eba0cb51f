#pragma once

#include <vector>

#include "media/formats.h"

namespace sward {

// An InputError if the output cannot be made as asked: its ending, size, rate, transparency, codec or options.
// Returns the lines that the user should be told, such as that a row is added. It touches no file (see checkTarget).
// For a video it opens the encoder; the verdict is remembered, so a batch pays for each distinct setting once.
std::vector<std::string> checkOutput(const OutputSpec& spec);

struct EncoderSettingsRead {
  bool codec = false;  // with the options and the size limit
  bool crf = false;
  bool preset = false;
};

// Which settings have a say in an output that checkOutput() has passed.
EncoderSettingsRead encoderSettingsRead(const OutputSpec& spec);

// Roughly the most memory that the output's encoder holds, besides the frames on their way to it.
int64_t encoderMemoryBytes(const OutputSpec& spec);

// For every format that holds a whole clip.
std::unique_ptr<Writer> openWriter(const OutputSpec& spec);

}  // namespace sward
