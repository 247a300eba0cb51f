#pragma once

#include <memory>
#include <new>

namespace sward {

template <auto release>
struct Releaser {
  template <class T>
  void operator()(T* handle) const {
    release(handle);
  }
};

// Owns what a C library allocated.
template <class T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

// For the C functions whose only failure is to run out of memory.
template <class T>
T* allocated(T* pointer) {
  if (pointer == nullptr) throw std::bad_alloc();
  return pointer;
}

}  // namespace sward
