find_package(nlohmann_json REQUIRED)

sward_library(compare PUBLIC sward_core sward_scene PRIVATE sward_media nlohmann_json::nlohmann_json TBB::tbb)
# Their loops over pixels are written for the vectoriser.
if(NOT MSVC)
  set_source_files_properties(agreement.cpp quality.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
sward_embed(sward_compare reportStyleBytes ${CMAKE_CURRENT_SOURCE_DIR}/report.css)
