find_package(nlohmann_json REQUIRED)

sward_tests(diff sward_compare sward_media nlohmann_json::nlohmann_json)
add_dependencies(diff_tests sward)
