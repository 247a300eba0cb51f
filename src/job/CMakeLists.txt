sward_library(job PUBLIC sward_scene sward_motion sward_media sward_compare sward_grass sward_render_cpu
              PRIVATE TBB::tbb)
target_compile_definitions(sward_job PUBLIC SWARD_VERSION="${PROJECT_VERSION}")
foreach(part render_vulkan render_d3d11)
  if(TARGET sward_${part})
    target_link_libraries(sward_job PUBLIC sward_${part})
  endif()
endforeach()
