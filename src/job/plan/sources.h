#pragma once

#include "job/plan/clip.h"
#include "job/plan/input_files.h"
#include "job/request/request.h"

namespace sward {

// The scenes in the stamp of `file`, with the hashes that it records. No file that they name is opened.
std::vector<ClipSource> stampedSources(const Stamp& stamp, const std::string& file, const Overrides& overrides);

// A clip for each variant of each scene or stamped file, with no outputs yet.
// One InputError lists the mistakes of every file.
std::vector<Clip> loadClips(const Request& request, InputFiles& inputs, std::vector<std::string>& notes);

// The variants of one scene or stamped file. Only a stamped comparison has a layout.
Clip loadOneFile(const std::string& file, const Overrides& overrides, InputFiles& inputs);

// The same variants as one comparison. `notes` gains what the user should be told.
Clip loadComparison(const Request& request, InputFiles& inputs, std::vector<std::string>& notes);

}  // namespace sward
