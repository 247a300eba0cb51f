#include "scene/keys/problems.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/error.h"

namespace sward {
namespace {

constexpr size_t kMostProblems = 200;

// Insertions, deletions, changes and swaps of neighbours.
size_t editDistance(std::string_view first, std::string_view second) {
  std::vector<size_t> older(second.size() + 1), previous(second.size() + 1), row(second.size() + 1);
  std::iota(row.begin(), row.end(), size_t(0));
  for (size_t i = 1; i <= first.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= second.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + size_t(first[i - 1] != second[j - 1])});
      const bool swapped = i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

std::string_view lastPart(std::string_view key) { return key.substr(key.rfind('.') + 1); }

}  // namespace

void Problems::add(const Origin& origin, std::string_view message) {
  Line line{origin.source ? origin.source->name : "", origin.line, origin.column, std::string(message)};
  if (!full() && std::find(lines_.begin(), lines_.end(), line) == lines_.end()) lines_.push_back(std::move(line));
}

bool Problems::full() const { return lines_.size() >= kMostProblems; }

void Problems::throwIfAny() const {
  if (empty()) return;
  std::vector<Line> sorted = lines_;
  std::sort(sorted.begin(), sorted.end());
  std::string text;
  for (const Line& line : sorted) {
    text += line.line > 0 ? fmt::format("{}:{}:{}", line.source, line.line, line.column) : line.source;
    text += ": " + line.message + '\n';
  }
  if (full()) text += fmt::format("stopped after {} mistakes\n", kMostProblems);
  text.pop_back();
  throw InputError(text);
}

NearestName nearestName(std::string_view typed, std::span<const std::string> known) {
  constexpr size_t kLongestCompared = 64;
  constexpr size_t kWrongTableCost = 3;
  typed = typed.substr(0, kLongestCompared);
  NearestName nearest;
  size_t least = std::numeric_limits<size_t>::max();
  for (const std::string& name : known) {
    // The right name in the wrong table is likelier than two slips of the finger.
    const size_t distance =
        std::min(2 * editDistance(typed, name), 4 * editDistance(lastPart(typed), lastPart(name)) + kWrongTableCost);
    if (distance < least) {
      least = distance;
      nearest = {name, distance <= 7 && distance <= typed.size()};
    }
  }
  return nearest;
}

}  // namespace sward
