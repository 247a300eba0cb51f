#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sward {

struct StampedScene {
  std::string name{};
  std::string variant{};
  bool named = false;
  std::string toml{};                           // input files are relative to the stamped file
  std::map<std::string, std::string> hashes{};  // of those files, by key

  bool operator==(const StampedScene&) const = default;
};

// What drew the pictures. The cpu back end has no device here, since its pixels are the same on all.
struct Maker {
  static constexpr std::string_view kMixed = "mixed";

  struct Part {
    std::string backend{};
    std::string device{};
    std::string frames{};
  };

  std::string backend{};
  std::string device{};
  std::vector<Part> parts{};  // where several drew the frames of one file, and `backend` is kMixed
};

// What an output says about itself.
struct Stamp {
  static constexpr int kVersion = 1;

  std::string program{};
  Maker maker{};
  std::vector<StampedScene> scenes{};  // one, or the panels of a comparison
  std::string layout{};                // empty unless it is a comparison
  int64_t length = 0;                  // of the whole clip
  std::string frames{};                // those that this file holds, as FrameList::text()
};

std::string stampText(const Stamp& stamp);
// Anything but a stamp of a known version is an InputError.
Stamp parseStamp(std::string_view text);

// Nothing if the file carries none. An unreadable file or stamp is an InputError that names the file.
std::optional<Stamp> stampIn(const std::filesystem::path& file);
// Nothing in that case too.
std::optional<Stamp> readableStampIn(const std::filesystem::path& file);

// Why two files are not of the same render, or nothing. Their back ends and frames may differ.
std::optional<std::string> whyAnotherRender(const Stamp& found, const Stamp& wanted);

}  // namespace sward
