sward_library(compare PUBLIC sward_scene sward_media PRIVATE TBB::tbb)
# Their loops over pixels are written for the vectoriser.
if(NOT MSVC)
  set_source_files_properties(agreement.cpp ssim.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
sward_embed(sward_compare reportStyleBytes ${CMAKE_CURRENT_SOURCE_DIR}/report.css)
sward_embed(sward_compare sliderScriptBytes ${CMAKE_CURRENT_SOURCE_DIR}/slider.js)
