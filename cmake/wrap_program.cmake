# Run by programs.cmake: wraps one program's shader files as HLSL for the GPUs and as C++ for the CPU.
cmake_minimum_required(VERSION 3.22)

# The members of a struct's body, as a list of "[qualifier] Type name".
function(members_of body result)
  string(REGEX REPLACE "//[^\n]*" "" body "${body}")
  string(REGEX MATCHALL "[A-Za-z][A-Za-z0-9 ]+" members "${body}")
  set(${result} ${members} PARENT_SCOPE)
endfunction()

set(hlsl "#define DRAW_CONSTANTS ${BLOCK}\n#define DISCARDS ${DISCARDS}\n#define COVERS ${COVERS}\n")
foreach(path IN LISTS BLOCKS)
  file(READ ${path} text)
  string(REGEX REPLACE "#pragma once|#include [^\n]*|namespace [^\n]*{|}  // namespace[^\n]*" "" text "${text}")
  string(APPEND hlsl "${text}")
  string(APPEND BLOCK_INCLUDES "#include \"${path}\"\n")
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REPLACE ";" "," text "${text}")
  string(REGEX MATCHALL "struct [A-Za-z]+ {[^}]*}" structs "${text}")
  foreach(struct IN LISTS structs)
    string(REGEX MATCH "struct ([A-Za-z]+) {([^}]*)}" struct "${struct}")
    set(type ${CMAKE_MATCH_1})
    members_of("${CMAKE_MATCH_2}" members)
    string(APPEND LAYOUT_CHECKS "static_assert(sizeof(${type}) % 16 == 0);\n")
    foreach(member IN LISTS members)
      string(REGEX REPLACE ".* " "" member "${member}")
      string(APPEND LAYOUT_CHECKS "static_assert(packsAlike(offsetof(${type}, ${member}), sizeof(${type}::${member})));\n")
    endforeach()
  endforeach()
endforeach()

file(READ shaders/bindings/gpu.hlsl text)
string(APPEND hlsl "${text}")
foreach(path IN LISTS SOURCES)
  file(READ ${path} text)
  string(APPEND hlsl "${text}")
  string(APPEND SOURCE_INCLUDES "#include \"${path}\"\n")
endforeach()

string(REGEX MATCH "struct Varyings {([^}]*)}" varyings "${hlsl}")
members_of("${CMAKE_MATCH_1}" members)
set(axes .x .y .z .w)
set(graded "float2(0.0f, 0.0f)")
set(GRADED_SLOT 0)
set(register 0)
set(SLOTS 0)
foreach(member IN LISTS members)
  string(REGEX MATCH "^(nointerpolation|graded)? ?Real([234]?) ([A-Za-z]+)$" member "${member}")
  set(qualifier "${CMAKE_MATCH_1}")
  set(size "${CMAKE_MATCH_2}")
  set(name ${CMAKE_MATCH_3})
  math(EXPR register "${register} + 1")
  string(APPEND interpolants "  ${member} : TEXCOORD${register};\n")
  string(APPEND packing "  result.${name} = given.${name};\n")
  set(reading smooth)
  if(qualifier STREQUAL "graded")
    set(graded given.${name})
    set(GRADED_SLOT ${SLOTS})
  elseif(qualifier STREQUAL "nointerpolation")
    set(reading flat)
  endif()
  if(reading STREQUAL "smooth")
    string(APPEND blending "  a.${name} += weights.x * (b.${name} - a.${name}) + weights.y * (c.${name} - a.${name});\n")
  endif()
  set(parts ${name})
  if(size)
    list(SUBLIST axes 0 ${size} parts)
    list(TRANSFORM parts PREPEND ${name})
  endif()
  foreach(part IN LISTS parts)
    string(APPEND STORES "    to.store(${SLOTS}, varyings.${part});\n")
    string(APPEND LOADS "    varyings.${part} = from.${reading}(${SLOTS});\n")
    math(EXPR SLOTS "${SLOTS} + 1")
  endforeach()
endforeach()

file(READ shaders/bindings/gpu_entries.hlsl entries)
string(APPEND hlsl "
struct Interpolants {
  float4 clipPosition : SV_Position;
  float3 weightsAndDepth : TEXCOORD0;
${interpolants}};

Interpolants interpolantsOf(Varyings given) {
  Interpolants result = (Interpolants)0;
${packing}  return result;
}

Varyings varyingsOf(Interpolants given) {
  Varyings result;
${packing}  return result;
}

float2 gradedOf(Interpolants given) { return ${graded}; }

")
file(WRITE ${FOLDER}/${NAME}.hlsl "${hlsl}${entries}")
file(WRITE ${FOLDER}/${NAME}_compute.hlsl "${hlsl}
Varyings varyingsBetween(Varyings a, Varyings b, Varyings c, float2 weights) {
${blending}  return a;
}

#include \"shaders/bindings/compute_draw.hlsl\"
")

file(READ cmake/program.cpp.in unit)
string(CONFIGURE "${unit}" unit @ONLY)
file(WRITE ${FOLDER}/${NAME}.cpp "${unit}")
