find_package(nlohmann_json REQUIRED)

sward_library(compare PUBLIC sward_core sward_scene PRIVATE sward_media nlohmann_json::nlohmann_json TBB::tbb)
# Their loops over pixels are written for the vectoriser.
if(NOT MSVC)
  set_source_files_properties(agreement.cpp quality.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

file(READ report.css style)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css)
file(CONFIGURE OUTPUT report.css.inc CONTENT "R\"css(@style@)css\"" @ONLY)
target_include_directories(sward_compare PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
