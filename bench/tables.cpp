#include "tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "targets.h"
#include "wording.h"

namespace sward::bench {
namespace {

struct Column {
  std::string heading{};
  bool numeric = false;
};

// Leaves out the columns in which every cell is empty.
std::string markdownTable(const std::vector<Column>& columns, const std::vector<Words>& rows) {
  const auto letters = [](const std::string& text) {
    return size_t(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
  };
  Words lines(rows.size() + 2, "|");
  for (size_t index = 0; index < columns.size(); ++index) {
    const Column& column = columns[index];
    size_t width = 0;
    for (const Words& row : rows) width = std::max(width, letters(row[index]));
    if (width == 0) continue;
    width = std::max({width, letters(column.heading), size_t{3}});
    const auto cell = [&](const std::string& text) {
      return column.numeric ? fmt::format(" {:>{}} |", text, width) : fmt::format(" {:<{}} |", text, width);
    };
    lines[0] += cell(column.heading);
    lines[1] += cell(std::string(width - 1, '-') + (column.numeric ? ':' : '-'));
    for (size_t row = 0; row < rows.size(); ++row) lines[row + 2] += cell(rows[row][index]);
  }
  std::string table;
  for (const std::string& line : lines) table += line + '\n';
  return table;
}

std::string figureCell(double value) { return value > 0 ? threeDigits(value) : ""; }

const std::vector<Column> kCaseColumns{{"Case"},
                                       {"Frames", true},
                                       {"Seconds", true},
                                       {"ms a frame", true},
                                       {"Peak MB", true},
                                       {"Files MB", true},
                                       {"Against"},
                                       {"Its seconds", true},
                                       {"Its own ms a frame", true},
                                       {"Its peak MB", true},
                                       {"Its files MB", true},
                                       {"Ratio", true},
                                       {"Note"}};

Words caseCells(const Row& row) {
  return {escaped(row.name),
          grouped(fmt::to_string(row.frames)),
          figureCell(row.ours.seconds),
          figureCell(row.millisecondsPerFrame(row.ours)),
          figureCell(row.ours.peakBytes / 1e6),
          figureCell(row.ours.fileBytes / 1e6),
          escaped(row.rivalName),
          figureCell(row.rival.seconds),
          figureCell(row.rival.ownMillisecondsPerFrame),
          figureCell(row.rival.peakBytes / 1e6),
          figureCell(row.rival.fileBytes / 1e6),
          figureCell(row.ratio()),
          escaped(row.note)};
}

std::string verdictCell(const Verdict& verdict) {
  if (!verdict.applies) return "";
  if (verdict.measured.empty()) return verdict.outcome;
  return fmt::format("{}, {}{}", verdict.measured, verdict.outcome == "missed" ? "**missed**" : verdict.outcome,
                     verdict.worstCase.empty() ? "" : " (" + escaped(verdict.worstCase) + ")");
}

}  // namespace

std::string machineLine(const Results& results) {
  return escaped(fmt::format("sward {}, {} back end ({}); {} cores of {}; the baseline on {}; seed {}, scale {:g}.",
                             results.program, results.backend, results.device, results.cores, results.processor,
                             results.baselineRenderer, results.seed, results.scale));
}

std::string caseTables(const Results& results) {
  std::vector<std::pair<std::string, std::vector<Words>>> groups;
  for (const Row& row : results.rows) {
    if (!row.selected) continue;
    if (groups.empty() || groups.back().first != row.group) groups.push_back({row.group, {}});
    groups.back().second.push_back(caseCells(row));
  }
  std::string text;
  for (const auto& [group, rows] : groups) {
    text += fmt::format("### {}\n\n{}\n", escaped(group), markdownTable(kCaseColumns, rows));
  }
  return text;
}

std::string targetTable(const std::vector<Results>& runs) {
  std::vector<Column> columns{{"Target"}, {"Goal", true}};
  std::vector<Words> rows;
  for (const Results& results : runs) {
    columns.push_back({escaped(results.title())});
    const std::vector<Verdict> verdicts = judge(results);
    for (size_t index = 0; index < verdicts.size(); ++index) {
      if (rows.size() == index) rows.push_back({verdicts[index].target, verdicts[index].goal});
      rows[index].push_back(verdictCell(verdicts[index]));
    }
  }
  std::erase_if(rows, [&runs](const Words& row) { return size_t(std::ranges::count(row, "")) == runs.size(); });
  return markdownTable(columns, rows);
}

}  // namespace sward::bench
