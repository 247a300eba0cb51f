sward_library(render_cpu PUBLIC sward_render sward_highway PRIVATE TBB::tbb)

set_source_files_properties(${SWARD_PROGRAM_UNITS} PROPERTIES GENERATED ON)
target_sources(sward_render_cpu PRIVATE ${SWARD_PROGRAM_UNITS})
add_dependencies(sward_render_cpu sward_programs)

# Highway includes each vector source again for every width, which a joined unit would break.
set_target_properties(sward_render_cpu PROPERTIES UNITY_BUILD OFF)
if(NOT MSVC)
  # Entry points take arguments that some programs do not need, and GCC misreads Highway's undefined vectors.
  target_compile_options(sward_render_cpu PRIVATE -Wno-unused-parameter -Wno-uninitialized
                                                  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Interleaving a shader's independent chains of steps is worth about a tenth of its time.
  set_source_files_properties(${SWARD_PROGRAM_UNITS}
                              PROPERTIES COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure;-mtune=icelake-server")
endif()
if(SWARD_SANITIZE MATCHES "address" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A shader has thousands of temporaries, and guarding each one makes it hundreds of times slower.
  target_compile_options(sward_render_cpu PRIVATE -fno-sanitize-address-use-after-scope --param=asan-stack=0)
endif()
