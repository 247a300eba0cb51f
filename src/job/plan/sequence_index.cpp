#include "job/plan/sequence_index.h"

#include <algorithm>

#include "core/path.h"
#include "platform/paths.h"

namespace sward {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

void SequenceIndex::add(size_t sequence, const FramePattern& pattern) {
  const std::filesystem::path prefix = pathFromUtf8(pattern.prefix + '0');
  const std::filesystem::path folder = resolvedPath(prefix.parent_path());
  std::string start = identityOfResolved(folder / prefix.filename());
  start.pop_back();
  patterns_.emplace(PrefixAndSuffix{start, identityOfResolved(pathFromUtf8(pattern.suffix))},
                    std::pair(sequence, pattern));
  folders_.insert(folder);
}

std::vector<SequenceIndex::Match> SequenceIndex::matches(const std::string& identity) const {
  std::vector<Match> found;
  if (patterns_.empty()) return found;
  for (size_t start = identity.rfind('/') + 1; start < identity.size(); ++start) {
    for (size_t end = start + 1; end <= identity.size() && isDigit(identity[end - 1]); ++end) {
      const auto [first, last] = patterns_.equal_range({identity.substr(0, start), identity.substr(end)});
      for (auto each = first; each != last; ++each) {
        const auto frame = each->second.second.frameOf(std::string_view(identity).substr(start, end - start));
        if (frame) found.push_back({.sequence = each->second.first, .frame = *frame});
      }
    }
  }
  return found;
}

void SequenceIndex::forEachExisting(
    const std::function<void(const Match&, const std::filesystem::directory_entry&)>& visit) const {
  for (const std::filesystem::path& folder : folders_) {
    std::error_code absent;
    for (const auto& entry : entriesIn(folder, absent)) {
      for (const Match& match : matches(identityOfResolved(entry.path()))) visit(match, entry);
    }
  }
}

}  // namespace sward
