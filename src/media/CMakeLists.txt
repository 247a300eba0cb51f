pkg_check_modules(MEDIA_LIBRARIES REQUIRED IMPORTED_TARGET libdeflate libwebp libwebpdemux freetype2 harfbuzz fribidi)
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat libavcodec libswscale libavutil)
string(COMPARE NOTEQUAL "${CMAKE_SYSTEM_NAME}" Linux elsewhere)
option(SWARD_LINK_FFMPEG "Link FFmpeg, instead of loading it when it is first needed" ${elsewhere})
find_file(SWARD_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF
          DOC "The default font of captions" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

sward_library(media PUBLIC sward_core PRIVATE sward_highway PkgConfig::MEDIA_LIBRARIES)
if(SWARD_LINK_FFMPEG)
  target_link_libraries(sward_media PRIVATE PkgConfig::FFMPEG)
  set_source_files_properties(ffmpeg.cpp PROPERTIES COMPILE_DEFINITIONS SWARD_LINK_FFMPEG)
else()
  target_include_directories(sward_media SYSTEM PRIVATE ${FFMPEG_INCLUDE_DIRS})
  target_link_libraries(sward_media PRIVATE ${CMAKE_DL_LIBS})
endif()

sward_embed(sward_media embeddedFontBytes ${SWARD_FONT})
set_source_files_properties(pixel_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
