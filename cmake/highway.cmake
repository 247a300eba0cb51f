# Highway with run-time dispatch to three vector widths. Each further target would be compiled for every program.
find_package(hwy 1.0.3 REQUIRED)
add_library(sward_highway INTERFACE)
target_link_libraries(sward_highway INTERFACE hwy::hwy)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_definitions(sward_highway INTERFACE HWY_WANT_SSSE3=1
                                                     "HWY_DISABLED_TARGETS=(~(HWY_AVX3|HWY_AVX2|HWY_SSSE3))")
  if(NOT MSVC)
    target_compile_options(sward_highway INTERFACE -mssse3)
  endif()
else()
  # Vectors of unknown size cannot be members of the shaders' structs.
  target_compile_definitions(sward_highway INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()
