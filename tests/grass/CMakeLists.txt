sward_tests(grass sward_grass sward_render_cpu sward_compare TBB::tbb)
# These measure whole pictures themselves.
target_compile_options(grass_tests PRIVATE -O1)
