#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

namespace sward {

using ReportJson = nlohmann::ordered_json;

// Of report.json. It rises when a member changes its meaning or goes.
constexpr int kReportVersion = 1;

// A file's name need not be UTF-8, but JSON must be.
inline std::string jsonString(const ReportJson& json, int indent = -1) {
  return json.dump(indent, ' ', false, ReportJson::error_handler_t::replace);
}

// The contents of a file.
inline std::string jsonText(const ReportJson& json) { return jsonString(json, 2) + '\n'; }

// JSON has no infinity, so equal pictures have a PSNR of null.
inline ReportJson psnrJson(double psnr) {
  return std::isfinite(psnr) ? ReportJson(std::round(psnr * 1000) / 1000) : ReportJson();
}

}  // namespace sward
