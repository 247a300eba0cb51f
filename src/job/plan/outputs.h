#pragma once

#include "job/plan/clip.h"
#include "job/request/request.h"
#include "job/request/shard.h"

namespace sward {

// Those of --frames.
std::optional<FrameList> askedFrames(const Request& request);

// Gives each clip its outputs and their frames. An unknown ending or a frame past the end is an InputError.
void planOutputs(std::vector<Clip>& clips, const Request& request);

// An InputError for a size, codec or option that an output cannot take. `notes` gains what the user should be told.
void checkOutputs(const std::vector<Clip>& clips, std::vector<std::string>& notes);

// Leaves each output with the frames that fall to this shard.
void keepShard(std::vector<Clip>& clips, Shard shard);

// Drops the outputs with no frames to make.
void dropEmptyOutputs(std::vector<Clip>& clips);

}  // namespace sward
