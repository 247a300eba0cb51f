sward_tests(scene sward_scene)
add_dependencies(scene_tests sward)
target_compile_definitions(scene_tests PRIVATE $<$<BOOL:${SWARD_SANITIZE}>:SWARD_SANITIZED>)
