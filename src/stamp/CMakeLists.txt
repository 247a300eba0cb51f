sward_library(stamp PUBLIC sward_scene sward_media)
target_compile_definitions(sward_stamp PUBLIC SWARD_VERSION="${PROJECT_VERSION}")
