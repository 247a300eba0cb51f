sward_tests(diff sward_diff sward_media)
add_dependencies(diff_tests sward)
