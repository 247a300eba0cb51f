sward_library(render PUBLIC sward_core)
target_include_directories(sward_render PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

foreach(folder cpu gpu vulkan d3d11 choice)
  add_subdirectory(${folder})
endforeach()
