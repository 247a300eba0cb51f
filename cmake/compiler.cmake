set(oldest_GNU "GCC;12")
set(oldest_Clang "Clang;14")
set(oldest_MSVC "MSVC;19.34")
if(DEFINED oldest_${CMAKE_CXX_COMPILER_ID})
  list(POP_FRONT oldest_${CMAKE_CXX_COMPILER_ID} compiler least)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS least)
    message(FATAL_ERROR "sward needs ${compiler} ${least} or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
  add_compile_options(/W3 /utf-8 /fp:precise $<$<BOOL:${SWARD_WERROR}>:/WX>)
else()
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  # A fused multiply-add rounds differently, and only some processors have one.
  add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra $<$<BOOL:${SWARD_WERROR}>:-Werror>)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC does not align Windows stack frames for vectors wider than 16 bytes (GCC bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()

# GCC takes the sources of a joined unit for headers.
set(SWARD_JOINED_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(SWARD_SANITIZE)
  add_compile_options(-fsanitize=${SWARD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${SWARD_SANITIZE})
endif()
