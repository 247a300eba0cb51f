# The one list of programs. It makes the enum, each program's HLSL for the GPUs, and its unit for the CPU.

# Every program sees these, in this order.
set(SWARD_SHADER_LIBRARY math noise filtering ground wind plants light views)
set(SWARD_COMMON_BLOCKS stage picture placement)
set(SWARD_PROGRAM_DIR ${PROJECT_BINARY_DIR}/generated/programs)
set(SWARD_PROGRAMS "")

# The values that turn features off. A GPU runs far more threads at once without the code for those, so Vulkan makes
# a pipeline for each combination that it meets. A draw block's own are named after its struct. At most 32 a program.
set(SWARD_USUAL_StageConstants
    view=0u land.relief=0.0f land.heightMapSize.x=0.0f land.densityMapSize.x=0.0f land.slopeLimit=kNoSlopeLimit
    winds.pushes=0u winds.vortexLean=0.0f winds.trailSegments=0u light.enabled=0u light.toonBands=0.0f
    light.hillShadows.enabled=0u light.cloudDarkness=0.0f light.shadowDistance=0.0f air.fogPerMetre=0.0f)
set(SWARD_USUAL_TerrainConstants image.size.x=0.0f smoothed=0u)
set(SWARD_USUAL_StrandConstants windAtStrands=0u fades=0u)
set(SWARD_USUAL_BladeConstants placement.endless=0u placement.fade.blendPerMetre=0.0f placement.thinning=0.0f)
set(SWARD_USUAL_CardConstants ${SWARD_USUAL_BladeConstants} image.lastLevel=0.0f quads=1u alpha=0u)
set(SWARD_USUAL_StalkConstants placement.endless=1u)

# sward_program(NAME BLOCK Struct IN constants... [USES shared...] [DISCARDS] [COVERS] [SIFTS] [CLASSIC])
# makes ${SWARD_PROGRAM_DIR}/NAME.hlsl, NAME_compute.hlsl and NAME.cpp from shaders/programs/NAME.hlsl.
#   DISCARDS, COVERS  its Pixel's `kept` and `coverage` count
#   SIFTS             it has mayKeep(), which lets the CPU skip whole blocks
#   CLASSIC           the CPU also gets a copy without light, fog and views, which is faster
function(sward_program name)
  cmake_parse_arguments(PROGRAM "DISCARDS;COVERS;SIFTS;CLASSIC" BLOCK "IN;USES" ${ARGN})
  set(blocks ${SWARD_COMMON_BLOCKS} ${PROGRAM_IN})
  list(REMOVE_DUPLICATES blocks)
  list(TRANSFORM blocks REPLACE ".+" "shaders/constants/\\0.h")
  list(TRANSFORM SWARD_SHADER_LIBRARY REPLACE ".+" "shaders/library/\\0.hlsl" OUTPUT_VARIABLE sources)
  list(TRANSFORM PROGRAM_USES REPLACE ".+" "shaders/shared/\\0.hlsl")
  list(APPEND sources ${PROGRAM_USES} shaders/programs/${name}.hlsl)
  set(inputs ${blocks} ${sources} shaders/bindings/gpu.hlsl shaders/bindings/gpu_entries.hlsl cmake/wrap_program.cmake
             cmake/program.cpp.in)
  list(TRANSFORM inputs PREPEND ${PROJECT_SOURCE_DIR}/)
  add_custom_command(
    OUTPUT ${SWARD_PROGRAM_DIR}/${name}.hlsl ${SWARD_PROGRAM_DIR}/${name}_compute.hlsl ${SWARD_PROGRAM_DIR}/${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DBLOCK=${PROGRAM_BLOCK} "-DBLOCKS=${blocks}" "-DSOURCES=${sources}"
            -DDISCARDS=$<BOOL:${PROGRAM_DISCARDS}> -DCOVERS=$<BOOL:${PROGRAM_COVERS}>
            -DSIFTS=$<BOOL:${PROGRAM_SIFTS}> -DCLASSIC=$<BOOL:${PROGRAM_CLASSIC}> -DFOLDER=${SWARD_PROGRAM_DIR}
            -P cmake/wrap_program.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS ${inputs}
    COMMENT "Wrapping the ${name} program"
    VERBATIM)
  set(SWARD_PROGRAMS ${SWARD_PROGRAMS} ${name} PARENT_SCOPE)
  set(SWARD_BLOCK_OF_${name} ${PROGRAM_BLOCK} PARENT_SCOPE)
endfunction()

sward_program(soil BLOCK SoilConstants IN ground USES ground_patch ground_mesh CLASSIC)
sward_program(terrain BLOCK TerrainConstants IN ground USES ground_patch ground_mesh CLASSIC)
sward_program(shell BLOCK StrandConstants IN ground strand USES ground_patch strands DISCARDS SIFTS CLASSIC)
sward_program(fin BLOCK StrandConstants IN ground strand USES strands DISCARDS)
sward_program(raymarch BLOCK StrandConstants IN ground strand USES strands screen_quad DISCARDS)
sward_program(card BLOCK CardConstants IN card USES upright_plant coverage DISCARDS COVERS CLASSIC)
sward_program(blade BLOCK BladeConstants IN blade USES upright_plant CLASSIC)
sward_program(stalk BLOCK StalkConstants IN ground meadow USES sward stalk_curve stalk_instance)
sward_program(head BLOCK StalkConstants IN ground meadow USES sward stalk_curve stalk_instance coverage DISCARDS COVERS)
sward_program(turf BLOCK TurfConstants IN ground meadow USES sward ground_patch ground_mesh)
sward_program(ball BLOCK BallConstants IN scenery)
sward_program(sky BLOCK SkyConstants IN scenery USES screen_quad)
sward_program(sum BLOCK SumConstants IN post USES screen_quad)
sward_program(ramp BLOCK RampConstants IN post USES screen_quad)

# Whatever reads the generated files from another folder depends on this target.
list(TRANSFORM SWARD_PROGRAMS REPLACE ".+" "${SWARD_PROGRAM_DIR}/\\0.hlsl" OUTPUT_VARIABLE SWARD_PROGRAM_HLSL)
list(TRANSFORM SWARD_PROGRAMS REPLACE ".+" "${SWARD_PROGRAM_DIR}/\\0.cpp" OUTPUT_VARIABLE SWARD_PROGRAM_UNITS)
add_custom_target(sward_programs DEPENDS ${SWARD_PROGRAM_HLSL})

list(JOIN SWARD_PROGRAMS ", " enumerators)
list(JOIN SWARD_PROGRAMS "\", \"" names)
list(JOIN SWARD_PROGRAMS ") EACH(" each)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/render/programs.h CONTENT [[
#pragma once

#include <array>

namespace sward {

enum class Program { @enumerators@ };

inline constexpr std::array kProgramNames{"@names@"};

#define SWARD_FOR_EACH_PROGRAM(EACH) EACH(@each@)

}  // namespace sward
]] @ONLY)
