# sward_portable: the objects of sward, linked against static libraries. scripts/build-portable sets the folder.
set(SWARD_STATIC_LIBRARIES "" CACHE PATH "The static libraries for the portable program")
if(NOT SWARD_STATIC_LIBRARIES)
  return()
endif()

# This source takes the place of its twin in sward_media, which opens FFmpeg at run time.
add_executable(sward_portable EXCLUDE_FROM_ALL $<TARGET_OBJECTS:sward_cli> src/media/common/ffmpeg.cpp)
target_include_directories(sward_portable PRIVATE $<TARGET_PROPERTY:sward_media,INCLUDE_DIRECTORIES>)
add_dependencies(sward_portable sward_cli)
target_compile_definitions(sward_portable PRIVATE SWARD_LINK_FFMPEG)

# By file, since a target would bring its shared libraries along.
set(archives "")
sward_targets_under(${PROJECT_SOURCE_DIR} targets)
foreach(target IN LISTS targets)
  get_target_property(type ${target} TYPE)
  get_target_property(optional ${target} EXCLUDE_FROM_ALL)
  if(type STREQUAL STATIC_LIBRARY AND NOT optional)
    list(APPEND archives $<TARGET_FILE:${target}>)
    add_dependencies(sward_portable ${target})
  endif()
endforeach()
file(GLOB built CONFIGURE_DEPENDS ${SWARD_STATIC_LIBRARIES}/*.a)
set(distributed deflate fribidi vpx webp webpdemux x264 xxhash z)
list(TRANSFORM distributed REPLACE ".+" "-l:lib\\0.a")
find_library(SHARPYUV libsharpyuv.a) # part of libwebp until 1.3

# The C library stays shared: the Vulkan loader and drivers are linked against it.
target_link_libraries(sward_portable PRIVATE -Wl,--start-group ${archives} ${built} ${distributed}
                                             $<$<BOOL:${SHARPYUV}>:${SHARPYUV}> -Wl,--end-group Threads::Threads
                                             ${CMAKE_DL_LIBS})
target_link_options(sward_portable PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
