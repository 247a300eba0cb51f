find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sward_cli OBJECT ${sources})
target_link_libraries(sward_cli PUBLIC sward_job PRIVATE CLI11::CLI11)
sward_join_sources(sward_cli)

add_executable(sward)
target_link_libraries(sward PRIVATE sward_cli sward_job sward_render_choice sward_render_cpu)
if(MINGW)
  target_link_options(sward PRIVATE -municode)
  enable_language(RC)
  # On its own, since windres hands the libraries' definitions to a shell unquoted.
  add_library(sward_resources OBJECT sward.rc)
  target_link_libraries(sward PRIVATE sward_resources)
  set_source_files_properties(sward.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/sward.manifest)
elseif(MSVC)
  target_sources(sward PRIVATE sward.manifest)
endif()

# For one instruction set alone, which is quicker to build. scripts/run makes build/sward a link to one of these.
foreach(set IN LISTS SWARD_INSTRUCTION_SETS)
  add_executable(sward_${set} EXCLUDE_FROM_ALL)
  target_link_libraries(sward_${set} PRIVATE sward_cli sward_job sward_render_choice sward_render_cpu_${set})
endforeach()
