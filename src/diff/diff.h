#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "diff/file_diff.h"

namespace sward {

// A comparison of two files, or of the pictures and videos in two folder trees.
struct Diff {
  std::filesystem::path expected{};
  std::filesystem::path actual{};
  Tolerance tolerance = Tolerance::exact;
  std::vector<FileDiff> files{};  // by name

  size_t failures() const;
  // With nothing to compare, nothing has been shown to be right.
  bool passes() const { return !files.empty() && failures() == 0; }
  // One sentence.
  std::string summary() const;
};

// The files that are to be compared. A side that does not exist counts as empty. If neither does, or a file meets a
// folder, that is an InputError.
Diff listDiff(const std::filesystem::path& expected, const std::filesystem::path& actual, Tolerance tolerance);

// Gives each its verdict.
void compareAll(Diff& diff);

// By its name: a format that sward writes, or a JPEG.
bool isPictureOrVideo(const std::filesystem::path& file);

// What people see as one thing: a file, or the numbered PNGs of a sequence.
struct DiffItem {
  std::string name{};
  std::vector<const FileDiff*> files{};  // in the order of their frames
  const FileDiff* worst = nullptr;

  std::string message() const;
};

// Worst first.
std::vector<DiffItem> itemsOf(const Diff& diff);

}  // namespace sward
