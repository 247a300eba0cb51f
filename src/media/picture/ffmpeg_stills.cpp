#include <climits>

#include "media/common/ffmpeg.h"
#include "media/common/frame_converter.h"
#include "media/picture/exif.h"
#include "media/picture/psd.h"
#include "media/picture/still_decoders.h"

namespace sward {
namespace {

// The EXR decoder leaves a block that fails black, and drops the error. So its jobs run here, where one is kept.
int runJobsKeepingErrors(AVCodecContext* codec, int (*job)(AVCodecContext*, void*, int, int), void* argument,
                         int* results, int count) {
  for (int index = 0; index < count; ++index) {
    const int status = job(codec, argument, index, 0);
    if (results != nullptr) results[index] = status;
    if (status < 0) *static_cast<int*>(codec->opaque) = status;
  }
  return 0;
}

// The decoder gets the bytes and no demuxer, so it can open nothing.
DecodedImage decodeStill(FileReader& file, AVCodecID format) {
  const AVCodec* decoder = ffmpeg().avcodec_find_decoder(format);
  if (decoder == nullptr) file.refuse("this build of FFmpeg has no decoder for it");
  if (file.size() > INT_MAX - AV_INPUT_BUFFER_PADDING_SIZE) file.refuse("the limit for a file of its format is 2 GiB");
  const auto check = [&](int status) {
    if (status < 0)
      file.refuse("it is damaged, or uses a part of its format that sward lacks: " + ffmpegFailure(status));
  };

  const PacketHandle packet(allocated(ffmpeg().av_packet_alloc()));
  check(ffmpeg().av_new_packet(packet.get(), int(file.size())));
  const std::span<uint8_t> bytes(packet->data, packet->size);
  file.read(bytes);

  if (format == AV_CODEC_ID_PSD) packet->size = int(dropPsdPadding(bytes));

  int jobStatus = 0;
  const CodecHandle codec(allocated(ffmpeg().avcodec_alloc_context3(decoder)));
  codec->opaque = &jobStatus;
  codec->execute2 = runJobsKeepingErrors;
  codec->max_pixels = int64_t{kMostPixelsASide + 64} * kMostPixelsASide;  // it counts the padding of rows
  codec->flags |= AV_CODEC_FLAG_BITEXACT;
  codec->err_recognition |= AV_EF_EXPLODE;
  takeFfmpegLog();
  check(ffmpeg().avcodec_open2(codec.get(), decoder, nullptr));
  const AvFrameHandle frame(allocated(ffmpeg().av_frame_alloc()));
  int status = ffmpeg().avcodec_send_packet(codec.get(), packet.get());
  if (status >= 0) status = ffmpeg().avcodec_receive_frame(codec.get(), frame.get());
  checkInputSize(file.path(), codec->width, codec->height);
  check(status);
  check(jobStatus);
  return imageOf(*frame).turnedUpright(format == AV_CODEC_ID_MJPEG ? orientationOfJpeg(bytes) : Orientation::upright);
}

}  // namespace

DecodedImage decodeJpeg(FileReader& file) { return decodeStill(file, AV_CODEC_ID_MJPEG); }
DecodedImage decodeExr(FileReader& file) { return decodeStill(file, AV_CODEC_ID_EXR); }
DecodedImage decodePsd(FileReader& file) { return withoutWhiteMatte(decodeStill(file, AV_CODEC_ID_PSD)); }
DecodedImage decodeDds(FileReader& file) { return decodeStill(file, AV_CODEC_ID_DDS); }
DecodedImage decodeBmp(FileReader& file) { return decodeStill(file, AV_CODEC_ID_BMP); }
DecodedImage decodeTga(FileReader& file) { return decodeStill(file, AV_CODEC_ID_TARGA); }

}  // namespace sward
