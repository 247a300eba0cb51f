sward_tests(world sward_world sward_render_cpu sward_diff TBB::tbb)
# These measure whole pictures themselves.
target_compile_options(world_tests PRIVATE -O1)
