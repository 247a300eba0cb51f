sward_tests(fuzz sward_job sward_render_choice sward_render_cpu)

# scripts/fuzz builds this with Clang. It takes the job's parsers alone, since the rest would bring the renderers.
if(SWARD_SANITIZE MATCHES "fuzzer")
  set(parsers frame_list.cpp shard.cpp)
  list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/src/job/request/)
  add_executable(fuzzer driver/libfuzzer.cpp targets.cpp ${parsers})
  target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzzer PRIVATE sward_motion sward_stamp -fsanitize=fuzzer)
endif()
