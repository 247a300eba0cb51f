if(WIN32)
  return()
endif()

find_path(VULKAN_INCLUDE_DIR vulkan/vulkan_raii.hpp REQUIRED)
find_program(GLSLANG NAMES glslang glslangValidator REQUIRED)

sward_library(render_vulkan PUBLIC sward_render_gpu PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(sward_render_vulkan SYSTEM PRIVATE ${VULKAN_INCLUDE_DIR})
target_compile_definitions(sward_render_vulkan PRIVATE VK_NO_PROTOTYPES VULKAN_HPP_NO_CONSTRUCTORS
                                                       VULKAN_HPP_NO_SMART_HANDLE VULKAN_HPP_NO_SPACESHIP_OPERATOR)
# Reading Vulkan-Hpp takes longer than compiling all of these sources.
set_target_properties(sward_render_vulkan PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(sward_render_vulkan sward_programs)

set(entry_points vertex pixel depth)
set(stages vert frag frag)
set(arrays "")
set(rows "")
foreach(program IN LISTS SWARD_PROGRAMS)
  string(APPEND rows "    {${program}_vertex, ${program}_pixel, ${program}_depth},\n")
  foreach(entry stage IN ZIP_LISTS entry_points stages)
    set(words ${program}_${entry}.inc)
    # The t registers follow b0 and b1, as pipelines.h has them.
    add_custom_command(
      OUTPUT ${words}
      COMMAND ${GLSLANG} --quiet -D -V -S ${stage} -e ${entry}Main --shift-texture-binding 2 -x -o ${words}
              ${SWARD_PROGRAM_DIR}/${program}.hlsl
      DEPENDS ${SWARD_PROGRAM_DIR}/${program}.hlsl
      VERBATIM)
    target_sources(sward_render_vulkan PRIVATE ${words})
    string(APPEND arrays "constexpr uint32_t ${program}_${entry}[] = {\n#include \"${words}\"\n};\n")
  endforeach()
endforeach()

file(CONFIGURE OUTPUT spirv.cpp @ONLY CONTENT [[
#include "render/vulkan/spirv.h"

namespace sward::vulkan {

@arrays@
constexpr Spirv kSpirv[] = {
@rows@};

const Spirv& spirvOf(Program program) { return kSpirv[int(program)]; }

}  // namespace sward::vulkan
]])
target_sources(sward_render_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/spirv.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/spirv.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
