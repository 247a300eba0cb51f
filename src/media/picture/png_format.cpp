#include "media/picture/png_format.h"

#include <libdeflate.h>

namespace sward {
namespace {

// An iTXt chunk: the keyword, no compression, no language and no translated keyword.
constexpr std::string_view kPngStampPrefix{"sward\0\0\0\0\0", 10};

uint32_t chunkChecksum(std::string_view type, std::initializer_list<ByteSpan> parts) {
  uint32_t checksum = libdeflate_crc32(0, type.data(), type.size());
  for (const ByteSpan part : parts) {
    if (!part.empty()) checksum = libdeflate_crc32(checksum, part.data(), part.size());  // null would reset it
  }
  return checksum;
}

}  // namespace

void writePngChunk(WholeFile& file, std::string_view type, std::initializer_list<ByteSpan> parts) {
  size_t size = 0;
  for (const ByteSpan part : parts) size += part.size();
  Bytes head, tail;
  appendBigEndian(head, size, 4);
  append(head, asBytes(type));
  appendBigEndian(tail, chunkChecksum(type, parts), 4);
  file.write(head);
  for (const ByteSpan part : parts) file.write(part);
  file.write(tail);
}

void writePngHead(WholeFile& file, int width, int height, bool alpha) {
  Bytes header;
  appendBigEndian(header, width, 4);
  appendBigEndian(header, height, 4);
  appendBigEndian(header, 8, 1);
  appendBigEndian(header, uint8_t(alpha ? PngColor::rgba : PngColor::rgb), 1);
  appendBigEndian(header, 0, 3);  // deflate, the five filters, no interlacing
  file.write(asBytes(kPngSignature));
  writePngChunk(file, "IHDR", {header});
}

void writePngStamp(WholeFile& file, std::string_view stamp) {
  if (!stamp.empty()) writePngChunk(file, "iTXt", {asBytes(kPngStampPrefix), asBytes(stamp)});
}

PngChunks::PngChunks(FileReader& file) : file_(file) {
  if (!file.hasAt(0, kPngSignature)) file.refuse("it is not a PNG");
}

bool PngChunks::next() {
  constexpr int64_t kFraming = 12;  // size, type and checksum
  file_.seek(end_);
  const Bytes head = file_.read(8);
  size_ = bigEndian(ByteSpan(head).first(4));
  type_ = asText(ByteSpan(head).last(4));
  end_ += int64_t(size_) + kFraming;
  if (end_ > file_.size()) file_.refuse(kCutShort);
  if (type_ == "IEND") read();
  return type_ != "IEND";
}

void PngChunks::read(std::span<uint8_t> data) {
  file_.read(data);
  if (bigEndian(file_.read(4)) != chunkChecksum(type_, {data})) file_.refuse("it is damaged: a checksum is wrong");
}

Bytes PngChunks::read() {
  Bytes data(size_);
  read(data);
  return data;
}

std::optional<std::string> readPngStamp(FileReader& file) {
  for (PngChunks chunks(file); chunks.next();) {
    if (chunks.type() != "iTXt") continue;
    const Bytes data = chunks.read();
    if (asText(data).starts_with(kPngStampPrefix)) return std::string(asText(data).substr(kPngStampPrefix.size()));
  }
  return std::nullopt;
}

bool isAnimatedPng(FileReader& file) {
  for (PngChunks chunks(file); chunks.next() && chunks.type() != "IDAT";) {
    if (chunks.type() == "IHDR" && chunks.size() >= 8) {
      const Bytes header = chunks.read();
      checkInputSize(file.path(), bigEndian(ByteSpan(header).first(4)), bigEndian(ByteSpan(header).subspan(4, 4)));
    }
    if (chunks.type() == "acTL") return true;
  }
  return false;
}

void checkPngChunks(FileReader& file) {
  bool hasPixels = false;
  for (PngChunks chunks(file); chunks.next(); chunks.read()) hasPixels |= chunks.type() == "IDAT";
  if (!hasPixels) file.refuse("it holds no pixels");
}

}  // namespace sward
