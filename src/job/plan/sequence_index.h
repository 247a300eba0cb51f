#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "job/request/frame_pattern.h"

namespace sward {

// Tells which of many sequences a file belongs to, without listing their frames.
class SequenceIndex {
 public:
  struct Match {
    size_t sequence = 0;  // as given to add()
    int64_t frame = 0;
  };

  void add(size_t sequence, const FramePattern& pattern);
  std::vector<Match> matches(const std::string& identity) const;
  // Lists each folder once.
  void forEachExisting(const std::function<void(const Match&, const std::filesystem::directory_entry&)>& visit) const;

 private:
  using PrefixAndSuffix = std::pair<std::string, std::string>;
  std::multimap<PrefixAndSuffix, std::pair<size_t, FramePattern>> patterns_;
  std::set<std::filesystem::path> folders_;
};

}  // namespace sward
