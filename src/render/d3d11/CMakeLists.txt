if(NOT WIN32)
  return()
endif()

sward_library(render_d3d11 PUBLIC sward_render_gpu PRIVATE d3d11 d3dcompiler dxgi)
add_dependencies(sward_render_d3d11 sward_programs)
foreach(program IN LISTS SWARD_PROGRAMS)
  sward_embed(sward_render_d3d11 ${program}Hlsl ${SWARD_PROGRAM_DIR}/${program}.hlsl)
endforeach()
