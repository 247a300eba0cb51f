#pragma once

#include "job/run/painter.h"

namespace sward {

// What a frame of a scene costs, as the mean over a few frames spread through the clip.
struct Cost {
  double instances = 0;
  double triangles = 0;
  double meanOverdraw = 0;  // over all pixels
  int mostOverdraw = 0;
};

// How a scene of a comparison fares when it is drawn alone, without captions, against the first.
struct QualityMetrics {
  double millisecondsPerFrame = 0;  // the median
  double psnr = 0;
  double ssim = 0;
  Image preview{};
};

// Both give one for each source, at the size of the whole picture. `frames` are the clip's.
std::vector<Cost> costsOf(const Clip& clip, const FrameList& frames, Renderer renderer);
std::vector<QualityMetrics> qualityMetricsOf(const Clip& clip, const FrameList& frames, Renderer renderer);

}  // namespace sward
