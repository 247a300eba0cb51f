#pragma once

#include "media/common/decoded_image.h"
#include "platform/file_reader.h"

namespace sward {

// Each gives the picture upright, or refuses the file.
DecodedImage decodePng(FileReader& file);
DecodedImage decodeTiff(FileReader& file);
DecodedImage decodeJpeg(FileReader& file);
DecodedImage decodeExr(FileReader& file);
DecodedImage decodePsd(FileReader& file);
DecodedImage decodeDds(FileReader& file);
DecodedImage decodeBmp(FileReader& file);
DecodedImage decodeTga(FileReader& file);

}  // namespace sward
