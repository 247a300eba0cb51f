#pragma once

#include <string>

#include "platform/file_reader.h"
#include "platform/whole_file.h"

// A lossy codec decodes most damage without complaint, and of sward's formats only PNG has checksums of its own. So
// the others end in a hash of all that comes before it, wrapped in something that players skip.

namespace sward {

constexpr int kChecksumBytes = 28;

// Appends `header`, the checksum and at most two bytes of `trailer`.
void appendChecksum(WholeFile& file, ByteSpan header, ByteSpan trailer = {});

// Whether the file ends in a checksum. One that does not match refuses the file. Leaves the file at its start.
bool verifyChecksum(FileReader& file);

// XXH3-128 of the next `count` bytes, or all that remain, as hexadecimal digits.
std::string hashOf(FileReader& file, std::optional<int64_t> count = {});

}  // namespace sward
