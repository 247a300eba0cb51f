find_package(nlohmann_json REQUIRED)

sward_tests(job sward_job nlohmann_json::nlohmann_json)
add_dependencies(job_tests sward)
