sward_tests(layout)
target_compile_definitions(layout_tests PRIVATE SWARD_CMAKE="${CMAKE_COMMAND}")

# One unit with every header, so that two types of one name fail to compile. Apart, they would link, and be confused.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*.h)
list(FILTER headers EXCLUDE REGEX "-inl\\.h$|^render/d3d11/")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT every_header.cpp CONTENT "@includes@" @ONLY)
add_library(every_header OBJECT ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
target_link_libraries(every_header PRIVATE sward_job sward_render_vulkan TBB::tbb)
foreach(library scene media text)
  target_include_directories(every_header SYSTEM PRIVATE $<TARGET_PROPERTY:sward_${library},INCLUDE_DIRECTORIES>)
endforeach()
