pkg_check_modules(MEDIA_LIBRARIES REQUIRED IMPORTED_TARGET libdeflate>=1.14 libtiff-4>=4.5 libwebp>=1.2 libwebpdemux)
# Those of FFmpeg 5.1.
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat>=59.27 libavcodec>=59.37 libswscale>=6.7 libavutil>=57.28)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
sward_require_version(xxHash 0.8 ${XXHASH_INCLUDE_DIR}/xxhash.h "XXH_VERSION_MAJOR +([0-9]+).*XXH_VERSION_MINOR +([0-9]+)")
string(COMPARE NOTEQUAL "${CMAKE_SYSTEM_NAME}" Linux elsewhere)
option(SWARD_LINK_FFMPEG "Link FFmpeg, instead of loading it when it is first needed" ${elsewhere})

sward_library(media FOLDERS common picture video animation PUBLIC sward_platform
              PRIVATE sward_highway PkgConfig::MEDIA_LIBRARIES)
target_include_directories(sward_media SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
if(SWARD_LINK_FFMPEG)
  target_link_libraries(sward_media PRIVATE PkgConfig::FFMPEG)
  target_compile_definitions(sward_media PRIVATE SWARD_LINK_FFMPEG)
else()
  target_include_directories(sward_media SYSTEM PRIVATE ${FFMPEG_INCLUDE_DIRS})
  target_link_libraries(sward_media PRIVATE ${CMAKE_DL_LIBS})
endif()

# Highway includes the first again for each width, and the portable program has its own copy of the second.
set_source_files_properties(common/pixel_kernels.cpp common/ffmpeg.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
