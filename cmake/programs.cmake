# The one list each of programs, registers and features. The enums, declarations and macros of C++, HLSL and GLSL are
# all made from them.

# Every program sees these, in this order.
set(SWARD_SHADER_LIBRARY math streams noise filtering ground wind plants light air views)
set(SWARD_COMMON_BLOCKS pass picture placement)
set(SWARD_PROGRAM_DIR ${PROJECT_BINARY_DIR}/generated/programs)
set(SWARD_PROGRAMS "")

# The registers that every program can read, from t0 on.
set(SWARD_BUFFERS runs plantNumbers trail)
set(SWARD_TEXTURES picture secondPicture thirdPicture fourthPicture heightMap densityMap shadowMap hillShadowMap)

# sward_feature(BLOCK MEMBER VALUE [SHADING] [NOT_CLASSIC]) says that this value of a constant turns a feature off.
# A GPU runs far more threads at once without a feature's code, so on Vulkan each is a specialisation constant, and each
# combination that a job meets gets a pipeline. At most 32 a program, with those of PassConstants.
#   SHADING      it moves no vertex and discards no pixel, so a step that needs only depth turns it off
#   NOT_CLASSIC  the classic pictures do without it
function(sward_feature block member value)
  cmake_parse_arguments(FEATURE "SHADING;NOT_CLASSIC" "" "" ${ARGN})
  set(owner draw)
  if(block STREQUAL "PassConstants")
    set(owner perPass)
  endif()
  foreach(list ${block} SHADING NOT_CLASSIC)
    if(list STREQUAL block OR FEATURE_${list})
      set(SWARD_FEATURES_${list} "${SWARD_FEATURES_${list}} EACH(${owner}.${member}, ${value})" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

sward_feature(PassConstants view 0u NOT_CLASSIC)
sward_feature(PassConstants land.relief 0.0f)
sward_feature(PassConstants land.heightMapSize.x 0.0f)
sward_feature(PassConstants land.densityMapSize.x 0.0f)
sward_feature(PassConstants land.slopeLimit kNoSlopeLimit)
sward_feature(PassConstants winds.pushes 0u)
sward_feature(PassConstants winds.vortexLean 0.0f)
sward_feature(PassConstants winds.trailSegments 0u)
sward_feature(PassConstants light.enabled 0u SHADING NOT_CLASSIC)
sward_feature(PassConstants light.toonBands 0.0f)
sward_feature(PassConstants light.hillShadows.enabled 0u SHADING)
sward_feature(PassConstants light.cloudDarkness 0.0f SHADING)
sward_feature(PassConstants light.shadowDistance 0.0f)
sward_feature(PassConstants air.fogPerMetre 0.0f SHADING NOT_CLASSIC)
sward_feature(TerrainConstants image.size.x 0.0f)
sward_feature(TerrainConstants smoothed 0u)
sward_feature(StrandConstants windAtStrands 0u)
sward_feature(StrandConstants fades 0u)
foreach(block BladeConstants CardConstants)
  sward_feature(${block} placement.endless 0u)
  sward_feature(${block} placement.fade.blendPerMetre 0.0f)
  sward_feature(${block} placement.thinning 0.0f)
endforeach()
sward_feature(CardConstants image.lastLevel 0.0f)
sward_feature(CardConstants quads 1u)
sward_feature(CardConstants alpha 0u)
sward_feature(StalkConstants placement.endless 1u)

# sward_program(NAME BLOCK Struct IN constants... [USES shared...] [DISCARDS] [COVERS] [REJECTS_BLOCKS] [CLASSIC])
# makes NAME.hlsl, NAME.glsl and NAME.cpp in ${SWARD_PROGRAM_DIR} from shaders/programs/NAME.hlsl.
#   DISCARDS, COVERS  its Pixel's `kept` and `coverage` count
#   REJECTS_BLOCKS    it has mayKeep(), which lets the CPU skip whole blocks of pixels
#   CLASSIC           the CPU also gets a copy without the NOT_CLASSIC features, which is faster
function(sward_program name)
  set(flags DISCARDS COVERS REJECTS_BLOCKS CLASSIC)
  cmake_parse_arguments(PROGRAM "${flags}" BLOCK "IN;USES" ${ARGN})
  list(TRANSFORM flags REPLACE ".+" "-D\\0=$<BOOL:\${PROGRAM_\\0}>")
  string(CONFIGURE "${flags}" flags)
  set(blocks ${SWARD_COMMON_BLOCKS} ${PROGRAM_IN})
  list(REMOVE_DUPLICATES blocks)
  list(TRANSFORM blocks REPLACE ".+" "shaders/constants/\\0.h")
  list(TRANSFORM SWARD_SHADER_LIBRARY REPLACE ".+" "shaders/library/\\0.hlsl" OUTPUT_VARIABLE sources)
  list(TRANSFORM PROGRAM_USES REPLACE ".+" "shaders/shared/\\0.hlsl")
  list(APPEND sources ${PROGRAM_USES} shaders/programs/${name}.hlsl)
  set(inputs ${blocks} ${sources} shaders/bindings/gpu.hlsl shaders/bindings/gpu_stages.hlsl
             shaders/direct3d/prelude.hlsl shaders/direct3d/entries.hlsl
             cmake/wrap_program.cmake cmake/program.cpp.in cmake/program.hlsl.in cmake/program.glsl.in)
  list(TRANSFORM inputs PREPEND ${PROJECT_SOURCE_DIR}/)
  add_custom_command(
    OUTPUT ${SWARD_PROGRAM_DIR}/${name}.hlsl ${SWARD_PROGRAM_DIR}/${name}.glsl ${SWARD_PROGRAM_DIR}/${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DBLOCK=${PROGRAM_BLOCK} "-DBLOCKS=${blocks}" "-DSOURCES=${sources}"
            "-DBUFFERS=${SWARD_BUFFERS}" "-DTEXTURES=${SWARD_TEXTURES}" ${flags} -DFOLDER=${SWARD_PROGRAM_DIR}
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
sward_program(shell BLOCK StrandConstants IN ground strand USES ground_patch strands DISCARDS REJECTS_BLOCKS CLASSIC)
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

function(sward_generate path template)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/${template} ${PROJECT_BINARY_DIR}/generated/${path} @ONLY)
endfunction()

list(JOIN SWARD_PROGRAMS ", " enumerators)
list(JOIN SWARD_PROGRAMS "\", \"" names)
list(JOIN SWARD_PROGRAMS ") EACH(" each)
file(GLOB includes RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/constants/*.h)
list(TRANSFORM includes REPLACE ".+" "#include \"\\0\"")
list(JOIN includes "\n" includes)
foreach(program IN LISTS SWARD_PROGRAMS)
  set(block ${SWARD_BLOCK_OF_${program}})
  string(APPEND sizes "sizeof(shader::${block}), ")
  string(APPEND features "#define SWARD_FEATURES_OF_${program}(EACH) SWARD_PASS_FEATURES(EACH)${SWARD_FEATURES_${block}}\n")
  string(APPEND blocks "using ${program}Constants = shader::${block};\n")
endforeach()
sward_generate(render/programs.h programs.h.in)
sward_generate(shaders/features.inc features.inc.in)

list(JOIN SWARD_BUFFERS ", " buffers)
list(JOIN SWARD_TEXTURES ", " textures)
list(JOIN SWARD_BUFFERS ") EACH(" each_buffer)
list(JOIN SWARD_TEXTURES ") EACH(" each_texture)
list(LENGTH SWARD_BUFFERS buffer_count)
list(LENGTH SWARD_TEXTURES texture_count)
sward_generate(shaders/slots.h slots.h.in)

list(TRANSFORM SWARD_SHADER_LIBRARY REPLACE ".+" "#include \"shaders/library/\\0.hlsl\"\n" OUTPUT_VARIABLE library)
list(JOIN library "" library)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shaders/library.inc CONTENT "@library@" @ONLY)
