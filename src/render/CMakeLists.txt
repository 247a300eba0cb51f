add_library(sward_render INTERFACE)
target_include_directories(sward_render INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(sward_render INTERFACE sward_core)

foreach(folder cpu gpu vulkan d3d11)
  add_subdirectory(${folder})
endforeach()
