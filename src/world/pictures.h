#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/image.h"

namespace sward {

// The files that a scene reads, by InputFile::path. The job loads them; equal contents should be the same pointer.
struct Pictures {
  std::map<std::string, std::shared_ptr<const Image>> color{};  // straight alpha
  std::map<std::string, std::shared_ptr<const GreyImage>> grey{};
};

}  // namespace sward
