sward_tests(pictures sward_compare sward_media)
add_dependencies(pictures_tests sward baseline)
