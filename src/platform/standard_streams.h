#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace sward {

// Call it before any file is opened. A closed standard stream's number would go to the next file, and messages with it.
// Each closed one is taken up by a handle that still fails every use.
void reserveStandardStreams();

// Neither throws: a closed log is no reason to lose a render. flushStandardOutput() tells of a failure at the end.
void printText(std::string_view text);  // on standard output
void say(std::string_view line);        // on standard error

// A RunError if anything that was sent to standard output did not get there.
void flushStandardOutput();

// stdout or stderr if the path leads to where that stream goes, as /dev/stdout does; otherwise null.
std::FILE* standardStreamAt(const std::filesystem::path& path);

bool isTerminal(std::FILE* stream);

// Of the terminal on standard error, or 80.
int terminalColumns();

}  // namespace sward
