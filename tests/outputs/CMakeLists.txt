sward_tests(outputs sward_media)
target_sources(outputs_tests PRIVATE ../job/program.cpp)
add_dependencies(outputs_tests sward)
