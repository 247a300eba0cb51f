#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "diff/agreement.h"

namespace sward {

enum class Tolerance { exact, gpu };

enum class Verdict { same, agrees, differs, otherLength, otherSize, unreadable, extra, missing };

// How one picture or video compares with what was expected.
struct FileDiff {
  std::string name{};  // within the folders, with forward slashes
  std::filesystem::path expected{};
  std::filesystem::path actual{};

  Verdict verdict = Verdict::same;
  std::string message{};
  std::vector<std::string> causes{};  // what the stamps say has changed
  std::vector<Agreement> frames{};    // those that both have; none where the files are the same bytes
  int64_t worstFrame = 0;

  bool passes() const { return verdict <= Verdict::agrees; }
};

// Fills in the verdict, the message and the frames. It holds one frame of each file at a time.
void compareFiles(FileDiff& file, Tolerance tolerance);

bool passes(const Agreement& frame, Tolerance tolerance);

// Whether `first` is the worse: a frame that disagrees comes before any that agrees.
bool isWorse(const Agreement& first, const Agreement& second);
bool isWorse(const FileDiff& first, const FileDiff& second);

// As the JSON report spells it.
const char* nameOf(Verdict verdict);

}  // namespace sward
