find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB 2021.8 REQUIRED)
if(WIN32)
  # TBB's headers bring in windows.h, whose macros would rename the likes of DrawState.
  target_compile_definitions(TBB::tbb INTERFACE NOGDI NOUSER)
endif()

# For a library of headers alone. The pattern's groups are the parts of its version.
function(sward_require_version name least header pattern)
  file(STRINGS ${header} lines REGEX "^# *define .*(VERSION|MAJOR|MINOR)")
  string(REGEX MATCH "${pattern}" found "${lines}")
  if(NOT found OR "${CMAKE_MATCH_1}.${CMAKE_MATCH_2}" VERSION_LESS least)
    message(FATAL_ERROR "sward needs ${name} ${least} or later, but ${header} is ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}")
  endif()
endfunction()

# Most of a source's time goes on the libraries' headers and templates, so a target's are compiled as one unit. File-local
# names must be unique in it.
function(sward_join_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SWARD_JOIN_SOURCES} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${target} PRIVATE ${SWARD_JOINED_OPTIONS})
endfunction()

# sward_library(NAME [FOLDERS ...] [PUBLIC ...] [PRIVATE ...]) makes sward_NAME from the sources in the current folder
# and in the FOLDERS under it.
function(sward_library name)
  cmake_parse_arguments(LIBRARY "" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
  list(TRANSFORM LIBRARY_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${LIBRARY_FOLDERS})
  add_library(sward_${name} STATIC ${sources})
  target_link_libraries(sward_${name} PUBLIC ${LIBRARY_PUBLIC} PRIVATE ${LIBRARY_PRIVATE})
  sward_join_sources(sward_${name})
endfunction()

# The targets made in a directory and in those under it.
function(sward_targets_under directory result)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    sward_targets_under(${child} below)
    list(APPEND targets ${below})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

# Gives a target `std::span<const uint8_t> sward::FUNCTION()`, which returns the bytes of a file.
function(sward_embed target function file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DFILE=${file} -DFUNCTION=${function} -DSOURCE=${source} -P ${script})
  target_sources(${target} PRIVATE ${source})
endfunction()
