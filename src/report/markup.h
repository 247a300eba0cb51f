#pragma once

#include <string>
#include <string_view>
#include <vector>

// People's text as text in each kind of report. What is not UTF-8, or cannot be printed, becomes U+FFFD.
namespace sward {

// For HTML and XML, in an element or a quoted attribute.
std::string escapeXml(std::string_view text);
// On one line, so that it fits in a table's cell.
std::string escapeMarkdown(std::string_view text);

// The first row is the head. Job summaries have a size limit, so a long table is cut short and says so.
std::string markdownTable(const std::vector<std::vector<std::string>>& rows);

// A whole page with the reports' style. `body` is HTML.
std::string htmlPage(std::string_view title, std::string_view body);

}  // namespace sward
