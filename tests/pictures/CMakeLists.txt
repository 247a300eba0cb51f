sward_tests(pictures sward_diff sward_media)
add_dependencies(pictures_tests sward baseline)
