#include "compare/report_folder.h"

#include <fmt/format.h>

#include <fstream>
#include <vector>

#include "core/error.h"
#include "core/path.h"
#include "media/input.h"
#include "media/png.h"
#include "media/whole_file.h"

namespace sward {

ReportFolder::ReportFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::filesystem::remove_all(folder_ / pathFromUtf8(kFilesFolder));
}

void ReportFolder::write(std::string_view name, std::string_view contents) const {
  writeWholeFile(folder_ / pathFromUtf8(name), contents);
}

std::string ReportFolder::addPicture(std::string_view stem, const Image& image) const {
  std::string address = fmt::format("{}/{}.png", kFilesFolder, stem);
  writePng(folder_ / pathFromUtf8(address), image);
  return address;
}

std::string ReportFolder::addCopy(std::string_view stem, const std::filesystem::path& file) const {
  std::string address = fmt::format("{}/{}{}", kFilesFolder, stem, utf8(file.extension()));
  // Outputs are replaced and never rewritten, so a second name is as good as a copy.
  std::error_code failure;
  std::filesystem::create_directories(folder_ / pathFromUtf8(kFilesFolder), failure);
  std::filesystem::create_hard_link(std::filesystem::canonical(file), folder_ / pathFromUtf8(address), failure);
  if (failure) copyWholeFile(file, folder_ / pathFromUtf8(address));
  return address;
}

void copyWholeFile(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::ifstream source(from, std::ios::binary);
  WholeFile copy(to);
  for (std::vector<uint8_t> piece(size_t(1) << 18U); source;) {
    source.read(reinterpret_cast<char*>(piece.data()), std::streamsize(piece.size()));
    copy.write(std::span(piece).first(size_t(source.gcount())));
  }
  if (!source.eof()) throw RunError("cannot read " + utf8(from));
  copy.commit();
}

Image frameOf(const std::filesystem::path& file, int64_t frameNumber) {
  try {
    const std::unique_ptr<Reader> reader = openReader(file);
    std::optional<Image> frame = reader->next();
    while (frame && frameNumber-- > 0) frame = reader->next();
    return frame.value_or(Image());
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace sward
