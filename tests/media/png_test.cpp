#include "media/picture/png.h"

#include <fmt/format.h>

#include "media/picture/png_format.h"
#include "samples.h"

namespace sward::test {

TEST(Png, FfmpegReadsWhatWasWritten) {
  const Folder folder;
  for (const Image& image : {noise(1, 1, 1), noise(67, 35, 2, false), gradient(131, 77, 0)}) {
    const int64_t size = writePng(folder.path() / "a.png", image, "stamp");
    EXPECT_EQ(size, std::ssize(folder.read("a.png")));
    EXPECT_EQ(decodeWithFfmpeg(folder, "a.png"), std::vector{image});
  }
  EXPECT_EQ(probeVideo(folder, "a.png")["pix_fmt"], "rgb24");
}

TEST(Png, RandomImagesComeBackTheSame) {
  const Folder folder;
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const int width = int(1 + random() % 90), height = int(1 + random() % 20);
    const Image image = round % 3 == 0 ? gradient(width, height, round) : noise(width, height, round, round % 3 == 1);
    writePng(folder.path() / "a.png", image);
    ASSERT_EQ(readImage(folder.path() / "a.png"), image) << width << " x " << height;
  }
  EXPECT_EQ(readStamp(folder.path() / "a.png"), std::nullopt);
}

TEST(Png, ReadsEveryColorTypeFilterAndInterlacing) {
  const Folder folder;
  const Image source = noise(19, 13, 3, false);
  writePng(folder.path() / "source.png", source);
  const std::vector<std::string> kinds{"rgb24 -pred sub",
                                       "rgb24 -pred up",
                                       "rgba -pred avg",
                                       "rgba -pred paeth",
                                       "pal8",
                                       "gray -pred mixed",
                                       "ya8 -pred paeth",
                                       "monob",
                                       "rgb24 -flags +ildct -pred paeth",
                                       "monob -flags +ildct",
                                       "rgb48be -pred avg",
                                       "gray16be -pred paeth",
                                       "rgba64be -pred sub",
                                       "ya16be"};
  std::string encode = "ffmpeg -v error -i source.png", inputs, outputs;
  for (size_t i = 0; i < kinds.size(); ++i) {
    encode += fmt::format(" -pix_fmt {} {}.png", kinds[i], i);
    inputs += fmt::format(" -i {}.png", i);
    outputs += fmt::format(" -map {0} -pix_fmt rgba -f rawvideo {0}.rgba", i);
  }
  ASSERT_EQ(folder.run(encode + " && ffmpeg -v error" + inputs + outputs).err, "");
  for (size_t i = 0; i < kinds.size(); ++i) {
    const Image image = readImage(folder.path() / fmt::format("{}.png", i));
    const std::string expected = folder.read(fmt::format("{}.rgba", i));
    ASSERT_EQ(image.bytes().size(), expected.size());
    const int slack = kinds[i].find("be") == std::string::npos ? 0 : 2;  // FFmpeg narrows 16 bits by way of Y'CbCr
    for (size_t at = 0; at < expected.size(); ++at)
      ASSERT_NEAR(image.bytes()[at], uint8_t(expected[at]), slack) << kinds[i];
  }
}

TEST(Png, KeepsAllSixteenBitsOfAHeightMap) {
  const Folder folder;
  folder.write("map.raw", std::string("\x00\x01\x12\x34\xff\xff", 6));
  folder.run("ffmpeg -f rawvideo -pix_fmt gray16be -s 3x1 -i map.raw map.png");
  EXPECT_EQ(readGreyImage(folder.path() / "map.png").values, (std::vector{1 / 65535.0f, 0x1234 / 65535.0f, 1.0f}));
  writePng(folder.path() / "grey.png", filled(1, 1, rgba(128, 128, 128)));
  EXPECT_EQ(readGreyImage(folder.path() / "grey.png").values, std::vector{128 / 255.0f});
}

TEST(Png, ReadsTransparencyOfPalettesAndColorKeys) {
  const Folder folder;
  const auto read = [&](const Bytes& header, const Bytes& palette, const Bytes& transparency) {
    WholeFile file(folder.path() / "a.png");
    file.write(asBytes(kPngSignature));
    writePngChunk(file, "IHDR", {header});
    writePngChunk(file, "PLTE", {palette});
    writePngChunk(file, "tRNS", {transparency});
    // A stored zlib block of one row: no filter, then the two-bit samples 0 and 1.
    writePngChunk(file, "IDAT", {Bytes{0x78, 0x01, 0x01, 2, 0, 0xfd, 0xff, 0, 0x10, 0, 0x12, 0, 0x11}});
    writePngChunk(file, "IEND", {});
    file.commit();
    const Image image = readImage(folder.path() / "a.png");
    return std::pair(colorAt(image, 0, 0), colorAt(image, 1, 0));
  };
  EXPECT_EQ(read({0, 0, 0, 2, 0, 0, 0, 1, 2, 3, 0, 0, 0}, {1, 2, 3, 4, 5, 6}, {9}),
            std::pair(rgba(1, 2, 3, 9), rgba(4, 5, 6)));
  EXPECT_EQ(read({0, 0, 0, 2, 0, 0, 0, 1, 2, 0, 0, 0, 0}, {}, {0, 1}), std::pair(rgba(0, 0, 0), rgba(85, 85, 85, 0)));
}

TEST(Png, RefusesAnOversizedPictureFromItsHeader) {
  const Folder folder;
  WholeFile file(folder.path() / "huge.png");
  writePngHead(file, 16385, 10, false);
  file.commit();
  EXPECT_THAT(failureOf([&] { readImage(folder.path() / "huge.png"); }),
              HasSubstr("16385 x 10 pixels, but the limit is 16384"));
}

TEST(Png, RefusesEveryTruncationAndNeverMisreadsDamage) {
  const Folder folder;
  const auto path = folder.path() / "a.png";
  const Image image = noise(5, 4, 1);
  writePng(path, image);
  EXPECT_TRUE(isSoundFile(path));
  const std::string whole = folder.read("a.png");
  for (size_t at = kPngSignature.size(); at < whole.size(); ++at) {
    folder.write("a.png", whole.substr(0, at));
    EXPECT_FALSE(isSoundFile(path));
    EXPECT_THAT(failureOf([&] { readImage(path); }), HasSubstr("a.png': it is cut short"));
    std::string damaged = whole;
    damaged[at] ^= 0x10;
    folder.write("a.png", damaged);
    failureOf([&] { EXPECT_EQ(readImage(path), image); });
  }
}

TEST(Pictures, AreKnownByTheirContents) {
  const Folder folder;
  const Image image = gradient(48, 32, 0);
  writePng(folder.path() / "a.png", image);
  folder.run(
      "ffmpeg -i a.png -q:v 1 a.jpg -lossless 1 a.webp && mv a.jpg 'photo%d.png'; echo text > text.png; mkfifo "
      "pipe.png");
  EXPECT_LT(meanColorError(readImage(folder.path() / "photo%d.png"), image), 2);
  EXPECT_EQ(readImage(folder.path() / "a.webp"), image);
  EXPECT_THAT(failureOf([&] { readImage(folder.path() / "text.png"); }), HasSubstr("not a picture or video"));
  EXPECT_THAT(failureOf([&] { readImage(folder.path() / "pipe.png"); }), HasSubstr("not a regular file"));
  EXPECT_THAT(failureOf([&] { readImage(folder.path() / "gone.png"); }), HasSubstr("gone.png': No such file"));
}

}  // namespace sward::test
