# sward_cpu_options(TARGET PROGRAM_UNIT...)
function(sward_cpu_options target)
  add_dependencies(${target} sward_programs)
  if(NOT MSVC)
    # Entry points take arguments that some programs do not need, and GCC misreads Highway's undefined vectors.
    target_compile_options(${target} PRIVATE -Wno-unused-parameter -Wno-uninitialized
                                             $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Interleaving a shader's independent chains of steps is worth about a tenth of its time.
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure;-mtune=icelake-server")
  endif()
  if(SWARD_SANITIZE MATCHES "address" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # A shader has thousands of temporaries, and guarding each one makes it hundreds of times slower.
    target_compile_options(${target} PRIVATE -fno-sanitize-address-use-after-scope --param=asan-stack=0)
  endif()
endfunction()

sward_library(render_cpu PUBLIC sward_render sward_highway PRIVATE TBB::tbb)
get_target_property(own_sources sward_render_cpu SOURCES)
set_source_files_properties(${SWARD_PROGRAM_UNITS} PROPERTIES GENERATED ON)
target_sources(sward_render_cpu PRIVATE ${SWARD_PROGRAM_UNITS})
sward_cpu_options(sward_render_cpu ${SWARD_PROGRAM_UNITS})
# Highway includes each vector source again for every width, which a joined unit would break.
set_target_properties(sward_render_cpu PROPERTIES UNITY_BUILD OFF)

# The same for one instruction set alone, as scripts/run builds it. These can be joined.
set(joined ${CMAKE_CURRENT_BINARY_DIR}/joined_sources.cpp ${CMAKE_CURRENT_BINARY_DIR}/joined_programs.cpp)
set(parts own_sources SWARD_PROGRAM_UNITS)
foreach(unit part IN ZIP_LISTS joined parts)
  list(TRANSFORM ${part} REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
  list(JOIN includes "" includes)
  file(CONFIGURE OUTPUT ${unit} CONTENT "@includes@" @ONLY)
endforeach()
foreach(set hwy_target IN ZIP_LISTS SWARD_INSTRUCTION_SETS SWARD_HIGHWAY_TARGETS)
  add_library(sward_render_cpu_${set} STATIC EXCLUDE_FROM_ALL ${joined})
  target_link_libraries(sward_render_cpu_${set} PRIVATE sward_render sward_highway TBB::tbb)
  target_compile_definitions(sward_render_cpu_${set} PRIVATE HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=${hwy_target})
  target_compile_options(sward_render_cpu_${set} PRIVATE ${SWARD_JOINED_OPTIONS})
  sward_cpu_options(sward_render_cpu_${set} ${CMAKE_CURRENT_BINARY_DIR}/joined_programs.cpp)
endforeach()
