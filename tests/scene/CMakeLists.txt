sward_tests(scene sward_scene)
add_dependencies(scene_tests sward)
