#include "report/markup.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/json.h"

namespace sward {

std::span<const uint8_t> reportStyleBytes();  // report.css

namespace {

std::string printable(std::string_view text) {
  const std::string valid = Json::parse(jsonText(text)).get<std::string>();
  std::string shown;
  for (size_t at = 0; at < valid.size(); ++at) {
    const bool nonCharacter = valid.compare(at, 3, "\uFFFE") == 0 || valid.compare(at, 3, "\uFFFF") == 0;
    if (nonCharacter || (uint8_t(valid[at]) < 0x20 && valid[at] != '\n' && valid[at] != '\t')) {
      shown += "\uFFFD";
      at += nonCharacter ? 2 : 0;
    } else {
      shown += valid[at];
    }
  }
  return shown;
}

// Both HTML and Markdown read numeric references, and neither takes one for markup.
std::string withReferences(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char symbol : printable(text)) {
    if (special.find(symbol) == special.npos) {
      escaped += symbol;
    } else if (symbol == '<' || symbol == '>' || symbol == '&') {
      escaped += symbol == '<' ? "&lt;" : symbol == '>' ? "&gt;" : "&amp;";
    } else {
      escaped += fmt::format("&#{};", int(symbol));
    }
  }
  return escaped;
}

}  // namespace

std::string escapeXml(std::string_view text) { return withReferences(text, "<>&\"'\n"); }

std::string escapeMarkdown(std::string_view text) {
  std::string escaped;
  for (const char symbol : withReferences(text, "<>&\n")) {
    if (std::string_view("\\`*_[]|~$").find(symbol) != std::string_view::npos) escaped += '\\';
    escaped += symbol;
  }
  return escaped;
}

std::string markdownTable(const std::vector<std::vector<std::string>>& rows) {
  constexpr size_t kMostRows = 200;
  std::string text = "\n";
  for (size_t row = 0; row < std::min(rows.size(), kMostRows + 1); ++row) {
    for (const std::string& cell : rows[row]) text += "| " + escapeMarkdown(cell) + ' ';
    text += "|\n";
    if (row > 0) continue;
    for (size_t column = 0; column < rows[row].size(); ++column) text += "| --- ";
    text += "|\n";
  }
  if (rows.size() > kMostRows + 1)
    text += fmt::format("\nThe other {} are in report.json.\n", rows.size() - kMostRows - 1);
  return text;
}

std::string htmlPage(std::string_view title, std::string_view body) {
  const std::span<const uint8_t> style = reportStyleBytes();
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}</style>
</head>
<body>
<main>
{}</main>
</body>
</html>
)",
                     escapeXml(title), std::string(style.begin(), style.end()), body);
}

}  // namespace sward
