#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace sward {

// Undefined bytes, aligned for any vector, that the next request of the same size reuses.
// Faulting in a fresh frame's pages costs more than drawing a simple technique into them.
std::shared_ptr<uint8_t> recycledMemory(size_t bytes);

}  // namespace sward
