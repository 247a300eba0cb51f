find_package(nlohmann_json REQUIRED)

sward_tests(scene sward_grass nlohmann_json::nlohmann_json)
add_dependencies(scene_tests sward)
if(SWARD_SANITIZE)
  target_compile_definitions(scene_tests PRIVATE SWARD_SANITIZED)
endif()
