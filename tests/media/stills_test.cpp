// Pictures as artists have them. ImageMagick and ffmpeg write them, and say what they should look like.
#include <fmt/format.h>

#include "media/picture/png.h"
#include "samples.h"

namespace sward::test {
namespace {

class Stills : public testing::Test {
 protected:
  void make(const std::string& commands) const {
    const Outcome outcome = folder.run("set -e; " + commands);
    ASSERT_EQ(outcome.exitCode, 0) << commands << outcome.err;
  }

  Image read(const std::string& name) const { return readImage(folder.path() / name); }

  Folder folder;
};

TEST_F(Stills, EveryLosslessFormatGivesTheSamePixels) {
  for (const bool opaque : {true, false}) {
    Image image = noise(37, 21, 1, opaque);
    for (size_t index = 3; index < image.bytes().size(); index += 4) image.bytes()[index] |= 1;
    writePng(folder.path() / "a.png", image);
    for (const std::string made :
         {"b.TGA", "-compress rle b.tga", "b.bmp", "-define dds:compression=none b.dds", "-compress lzw b.tif",
          "-depth 16 -define tiff:endian=msb b.tif", "-compress zip -define tiff:tile-geometry=16x16 b.tif",
          "-interlace plane b.tif", "TIFF64:b.tif", "b.psd", "-depth 16 b.psd"}) {
      make("convert a.png -orient top-left " + made);
      EXPECT_EQ(read(made.substr(made.rfind("b."))), image) << made << (opaque ? "" : " with alpha");
    }
  }
  make("convert a.png -alpha off -colors 16 few.png; convert few.png -type palette few.tif");
  EXPECT_EQ(read("few.tif"), read("few.png"));
}

TEST_F(Stills, HeightsKeepTheirFullPrecisionAndRange) {
  const std::vector<float> heights{0.1234567f, -3.5f, 812.0625f, 1e-6f};
  folder.write("raw", {reinterpret_cast<const char*>(heights.data()), 16});
  make("ffmpeg -v error -f rawvideo -s 2x2 -pix_fmt grayf32le -i raw a.exr");
  EXPECT_EQ(readGreyImage(folder.path() / "a.exr").values, heights);

  folder.write("raw", std::string("\x01\x00\x34\x12\xfe\xff\x00\x80", 8));
  for (const std::string made :
       {"b.tif", "b.psd", "-define quantum:format=floating-point -depth 32 -compress zip b.tif"}) {
    make("convert -size 2x2 -depth 16 -endian lsb gray:raw " + made);
    EXPECT_THAT(readGreyImage(folder.path() / made.substr(made.rfind("b."))).values,
                testing::Pointwise(testing::FloatNear(1e-7),
                                   {1 / 65535.0f, 0x1234 / 65535.0f, 65534 / 65535.0f, 32768 / 65535.0f}))
        << made;
  }

  folder.write("raw", std::string(16, '\xff'));
  make("ffmpeg -y -v error -f rawvideo -s 2x2 -pix_fmt grayf32le -i raw a.exr");
  EXPECT_THAT(failureOf([&] { readGreyImage(folder.path() / "a.exr"); }), HasSubstr("nan"));
}

TEST_F(Stills, LinearLightIsEncodedAsSrgb) {
  const std::vector<float> light{0, 0.0031f, 0.2158605f, 7};
  folder.write("raw", {reinterpret_cast<const char*>(light.data()), 16});
  make("ffmpeg -v error -f rawvideo -s 4x1 -pix_fmt grayf32le -i raw a.exr");
  const Image image = read("a.exr");
  EXPECT_EQ((std::vector<int>{image.pixel(0, 0)[1], image.pixel(1, 0)[1], image.pixel(2, 0)[1], image.pixel(3, 0)[1]}),
            (std::vector{0, 10, 128, 255}));
}

TEST_F(Stills, PhotoshopsWhiteIsTakenOutOfEdges) {
  writePng(folder.path() / "a.png", filled(2, 2, rgba(204, 224, 204, 51)));
  make("convert a.png -type TrueColorAlpha a.psd");
  EXPECT_EQ(colorAt(read("a.psd"), 0, 0), rgba(0, 100, 0, 51));
}

TEST_F(Stills, TransparentIsBare) {
  writePng(folder.path() / "a.png",
           painted(3, 1, [](int x, int) { return rgba(255, 255, 255, std::array{0, 51, 255}[x]); }));
  EXPECT_EQ(readGreyImage(folder.path() / "a.png").values, (std::vector{0.0f, 0.2f, 1.0f}));
}

TEST_F(Stills, EveryOrientationIsTurnedUpright) {
  writePng(folder.path() / "a.png", gradient(48, 32, 0));
  make("convert a.png -quality 100 a.jpg; convert a.png -define webp:lossless=true a.webp");
  const std::array names{"top-left", "top-right", "bottom-right", "bottom-left",
                         "left-top", "right-top", "right-bottom", "left-bottom"};
  for (int code = 1; code <= 8; ++code) {
    const std::string exif =
        std::string("Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", 25) + char(code) + std::string(6, '\0');
    folder.write("b.jpg", folder.read("a.jpg").insert(2, std::string("\xff\xe1\0", 3) + char(exif.size() + 2) + exif));
    make(
        fmt::format("convert b.jpg -auto-orient -strip upright.png; convert a.png -orient {} b.tif; convert b.jpg "
                    "b.png; convert b.jpg -define webp:lossless=true b.webp",
                    names[code - 1]));
    const Image upright = read("upright.png");
    ASSERT_EQ(upright.width(), code < 5 ? 48 : 32);
    for (const char* name : {"b.jpg", "b.tif", "b.png", "b.webp"}) {
      ASSERT_EQ(read(name).width(), upright.width()) << name << code;
      EXPECT_LT(meanColorError(read(name), upright), 1.5) << name << code;
    }
  }
}

TEST_F(Stills, WhatIsCutShortOrUnknownIsRefusedClearly) {
  writePng(folder.path() / "a.png", noise(64, 64, 1));
  make(
      "for ending in jpg tga bmp dds tif psd; do convert a.png a.$ending; done; ffmpeg -v error -i a.png -compression "
      "zip1 a.exr");
  for (const std::string ending : {"jpg", "tga", "bmp", "dds", "tif", "psd", "exr"}) {
    const std::string whole = folder.read("a." + ending);
    folder.write("cut." + ending, whole.substr(0, whole.size() * 2 / 3));
    EXPECT_THAT(failureOf([&] { read("cut." + ending); }), HasSubstr("damaged")) << ending;
  }
  folder.write("a.xcf", "gimp xcf file");
  EXPECT_THAT(failureOf([&] { read("a.xcf"); }), testing::ContainsRegex("PNG, JPEG, .*TIFF, EXR, PSD, DDS, BMP.*TGA$"));
}

}  // namespace
}  // namespace sward::test
