# clang-tidy reads the libraries' headers once a unit, so each target's sources are joined into one. These units are
# listed among the compile commands, but nothing builds them.

# sward_lint_unit(TARGET FOLDER NAME SOURCE...) writes lint/FOLDER/NAME.cpp, to be read with the target's options.
function(sward_lint_unit target folder name)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n")
  cmake_path(SET unit NORMALIZE ${PROJECT_BINARY_DIR}/lint/${folder}/${name}.cpp)
  file(WRITE ${unit} ${ARGN})
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${unit})
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(lint_${name} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_options(lint_${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS>)
  # With one Highway target, sources that would include themselves once for each can be joined too.
  target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>
                                                  HWY_COMPILE_ONLY_STATIC)
endfunction()

function(sward_lint_target target)
  get_target_property(directory ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(written "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${directory})
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
    if(NOT generated AND EXISTS ${source})
      list(APPEND written ${source})
    endif()
  endforeach()
  if(written)
    cmake_path(RELATIVE_PATH directory BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
    sward_lint_unit(${target} "${folder}" ${target} ${written})
  endif()
endfunction()

file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lint)
file(GLOB_RECURSE settings RELATIVE ${PROJECT_SOURCE_DIR} shaders/.clang-tidy tests/.clang-tidy)
foreach(path IN LISTS settings ITEMS .clang-tidy)
  configure_file(${path} ${PROJECT_BINARY_DIR}/lint/${path} COPYONLY)
endforeach()
sward_targets_under(${PROJECT_SOURCE_DIR} targets)
foreach(target IN LISTS targets)
  sward_lint_target(${target})
endforeach()
# The shaders are read as the C++ that the CPU back end makes of them.
sward_lint_unit(sward_render_cpu shaders programs ${SWARD_PROGRAM_UNITS})
