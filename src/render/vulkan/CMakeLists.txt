if(WIN32)
  return()
endif()

find_path(VULKAN_INCLUDE_DIR vulkan/vulkan_raii.hpp REQUIRED)
sward_require_version("the Vulkan headers" 1.3 ${VULKAN_INCLUDE_DIR}/vulkan/vulkan_core.h
                      "VK_HEADER_VERSION_COMPLETE VK_MAKE_API_VERSION\\(0, ([0-9]+), ([0-9]+)")
find_program(GLSLANG NAMES glslang glslangValidator REQUIRED)

sward_library(render_vulkan PUBLIC sward_render_gpu PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(sward_render_vulkan SYSTEM PUBLIC ${VULKAN_INCLUDE_DIR})
target_compile_definitions(sward_render_vulkan PUBLIC VK_NO_PROTOTYPES VULKAN_HPP_NO_CONSTRUCTORS
                                                      VULKAN_HPP_NO_SMART_HANDLE VULKAN_HPP_NO_SPACESHIP_OPERATOR)
# Reading Vulkan-Hpp takes longer than compiling all of these sources.
set_target_properties(sward_render_vulkan PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(sward_render_vulkan sward_programs)

set(entry_points vertex pixel depth compute)
set(stages vert frag frag comp)
set(bindings ${PROJECT_SOURCE_DIR}/shaders/bindings)
file(GLOB compute_sources CONFIGURE_DEPENDS ${bindings}/compute_* ${bindings}/triangle_setup.hlsl)
set(definitions "")
foreach(program IN LISTS SWARD_PROGRAMS)
  set(block ${SWARD_BLOCK_OF_${program}})
  list(TRANSFORM SWARD_USUAL_StageConstants PREPEND stage. OUTPUT_VARIABLE in_stage)
  list(TRANSFORM SWARD_USUAL_${block} PREPEND draw. OUTPUT_VARIABLE in_draw)
  set(usual_values "")
  set(bit 0)
  foreach(usual IN LISTS in_stage in_draw)
    string(REPLACE "=" ", " usual ${usual})
    string(APPEND usual_values " USUAL(${bit}, ${usual})")
    math(EXPR bit "${bit} + 1")
  endforeach()
  string(APPEND definitions "SWARD_DEFINE_USUAL(${program}, ${block},${usual_values})\n")
  foreach(entry stage IN ZIP_LISTS entry_points stages)
    set(words ${program}_${entry}.inc)
    set(source ${SWARD_PROGRAM_DIR}/${program}.hlsl)
    set(included "")
    if(entry STREQUAL "compute")
      set(source ${SWARD_PROGRAM_DIR}/${program}_compute.hlsl)
      set(included ${compute_sources})
    endif()
    # The t registers follow b0 and b1, as pipelines.h has them.
    add_custom_command(
      OUTPUT ${words}
      COMMAND ${GLSLANG} --quiet -D -V -S ${stage} -e ${entry}Main --shift-texture-binding 2 -x -o ${words}
              -I${PROJECT_SOURCE_DIR} "-DUSUAL_VALUES=${usual_values}" ${source}
      DEPENDS ${source} ${included}
      VERBATIM)
    target_sources(sward_render_vulkan PRIVATE ${words})
    string(APPEND definitions "constexpr uint32_t ${program}_${entry}[] = {\n#include \"${words}\"\n};\n")
  endforeach()
endforeach()

foreach(job clear resolve)
  add_custom_command(OUTPUT ${job}.inc DEPENDS ${compute_sources} VERBATIM
                     COMMAND ${GLSLANG} --quiet -D -V -S comp -e ${job}Main -I${PROJECT_SOURCE_DIR} -x -o ${job}.inc
                             ${bindings}/compute_samples.hlsl)
  target_sources(sward_render_vulkan PRIVATE ${job}.inc)
endforeach()

file(GLOB includes RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/constants/*.h)
list(TRANSFORM includes REPLACE ".+" "#include \"\\0\"")
list(JOIN includes "\n" includes)
configure_file(spirv.cpp.in spirv.cpp @ONLY)
target_sources(sward_render_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/spirv.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/spirv.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
