#include "support/ffmpeg_tools.h"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>
#include <stdexcept>

namespace sward::test {
namespace {

std::string outputOfTool(const Folder& folder, const std::string& command) {
  const Outcome outcome = folder.run(command);
  if (outcome.exitCode != 0 || !outcome.err.empty()) throw std::runtime_error(command + ": " + outcome.err);
  return outcome.out;
}

}  // namespace

std::map<std::string, std::string> probeVideo(const Folder& folder, const std::string& file) {
  std::istringstream lines(outputOfTool(
      folder, "ffprobe -v error -count_frames -select_streams v -show_streams " + shellWord("file:" + file)));
  std::map<std::string, std::string> facts;
  for (std::string line; std::getline(lines, line);)
    facts[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
  return facts;
}

std::vector<Image> decodeWithFfmpeg(const Folder& folder, const std::string& file, const std::string& inputOptions) {
  std::istringstream stream(outputOfTool(
      folder, fmt::format("ffmpeg -v error {} -i {} -vsync 0 -sws_flags accurate_rnd+full_chroma_int -pix_fmt rgba "
                          "-c:v pam -f image2pipe -",
                          inputOptions, shellWord("file:" + file))));
  std::vector<Image> frames;
  int width = 0, height = 0;
  for (std::string word; stream >> word;) {
    if (word == "WIDTH") stream >> width;
    if (word == "HEIGHT") stream >> height;
    if (word != "ENDHDR") continue;
    const std::span<uint8_t> pixels = frames.emplace_back(width, height).bytes();
    stream.ignore().read(reinterpret_cast<char*>(pixels.data()), std::ssize(pixels));
  }
  return frames;
}

double meanColorError(const Image& a, const Image& b) {
  if (a.width() != b.width() || a.height() != b.height()) throw std::runtime_error("the images differ in size");
  const uint8_t *left = a.bytes().data(), *right = b.bytes().data();
  const size_t size = a.bytes().size();
  double sum = 0;
  for (size_t i = 0; i < size; ++i) sum += i % 4 == 3 ? 0 : std::abs(left[i] - right[i]);
  return sum / (0.75 * double(size));
}

double channelMean(const Image& image, int channel) {
  const uint8_t* bytes = image.bytes().data();
  const size_t size = image.bytes().size();
  double sum = 0;
  for (size_t i = channel; i < size; i += 4) sum += bytes[i];
  return sum / (0.25 * double(size));
}

}  // namespace sward::test
