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
add_dependencies(sward_render_vulkan sward_programs)

file(GLOB included CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/vulkan/*)
list(APPEND included ${PROJECT_SOURCE_DIR}/shaders/bindings/triangle_setup.hlsl
     ${PROJECT_BINARY_DIR}/generated/shaders/features.inc)
set(arrays "")

# sward_spirv(NAME SOURCE STAGE MACRO...) gives spirv.cpp the array of words NAME.
function(sward_spirv name source stage)
  list(TRANSFORM ARGN REPLACE ".+" "-D\\0=1")
  add_custom_command(
    OUTPUT ${name}.inc
    COMMAND ${GLSLANG} --quiet -V -Os -S ${stage} ${ARGN} -I${PROJECT_SOURCE_DIR} -I${PROJECT_BINARY_DIR}/generated -x
            -o ${name}.inc ${source}
    DEPENDS ${source} ${included}
    VERBATIM)
  target_sources(sward_render_vulkan PRIVATE ${name}.inc)
  set(arrays "${arrays}constexpr uint32_t ${name}[] = {\n#include \"${name}.inc\"\n};\n" PARENT_SCOPE)
endfunction()

foreach(program IN LISTS SWARD_PROGRAMS)
  set(source ${SWARD_PROGRAM_DIR}/${program}.glsl)
  sward_spirv(${program}_vertex ${source} vert VERTEX_STAGE)
  sward_spirv(${program}_pixel ${source} frag PIXEL_STAGE)
  sward_spirv(${program}_depth ${source} frag PIXEL_STAGE DEPTH_ONLY)
  sward_spirv(${program}_compute ${source} comp)
endforeach()
sward_spirv(clear_compute ${PROJECT_SOURCE_DIR}/shaders/vulkan/compute_samples.glsl comp CLEAR_STAGE)
sward_spirv(resolve_compute ${PROJECT_SOURCE_DIR}/shaders/vulkan/compute_samples.glsl comp)

configure_file(spirv.cpp.in spirv.cpp @ONLY)
target_sources(sward_render_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/spirv.cpp)
