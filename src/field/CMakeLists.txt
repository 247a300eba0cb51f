add_library(sward_field INTERFACE)
target_include_directories(sward_field INTERFACE ${PROJECT_SOURCE_DIR})
