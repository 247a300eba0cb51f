#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.h"
#include "core/image.h"
#include "media/common/writer.h"
#include "platform/file_reader.h"
#include "platform/whole_file.h"

// What the PNG writer, the APNG writer and the PNG reader share.

namespace sward {

inline constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

enum class PngColor : uint8_t { grey = 0, rgb = 2, palette = 3, greyAlpha = 4, rgba = 6 };
enum class PngFilter : uint8_t { none, sub, up, average, paeth };

// The signature, and the header of an 8-bit picture.
void writePngHead(WholeFile& file, int width, int height, bool alpha);
void writePngStamp(WholeFile& file, std::string_view stamp);
void writePngChunk(WholeFile& file, std::string_view type, std::initializer_list<ByteSpan> parts);

// The data of an IDAT chunk.
PreparedFrame compressPngPixels(const Image& image, bool alpha);

// Steps through the chunks of a PNG.
class PngChunks {
 public:
  explicit PngChunks(FileReader& file);

  // False at the end marker.
  bool next();
  const std::string& type() const { return type_; }
  size_t size() const { return size_; }
  // Each checks the data against its checksum.
  void read(std::span<uint8_t> data);
  Bytes read();

 private:
  FileReader& file_;
  std::string type_;
  size_t size_ = 0;
  int64_t end_ = kPngSignature.size();
};

std::optional<std::string> readPngStamp(FileReader& file);
bool isAnimatedPng(FileReader& file);
// Checks every chunk against its checksum, and decodes no pixels.
void checkPngChunks(FileReader& file);

}  // namespace sward
