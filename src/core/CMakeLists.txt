sward_library(core PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(sward_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(sward_core PUBLIC GLM_FORCE_LEFT_HANDED GLM_FORCE_DEPTH_ZERO_TO_ONE)
