sward_tests(diff sward_compare sward_media)
add_dependencies(diff_tests sward)
