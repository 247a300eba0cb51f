# One source includes toml++, as headers alone, so that no build has a library of it to ship.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
file(GLOB toml_version ${TOML_INCLUDE_DIR}/toml++/impl/version.h*)
sward_require_version(toml++ 3.3 "${toml_version}" "TOML_LIB_MAJOR +([0-9]+).*TOML_LIB_MINOR +([0-9]+)")

sward_library(scene FOLDERS keys print load PUBLIC sward_platform)
target_include_directories(sward_scene SYSTEM PRIVATE ${TOML_INCLUDE_DIR})

# Each scene in configs/ that is named after its technique is what `sward init` prints.
file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/configs/*.toml)
set(examples "")
foreach(scene IN LISTS scenes)
  cmake_path(GET scene STEM name)
  file(READ ${scene} text)
  if(text MATCHES "(^|\n)technique *= *\"${name}\"")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scene})
    string(APPEND examples "{\"${name}\", R\"toml(${text})toml\"},\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT example_scenes.inc CONTENT "@examples@" @ONLY)
target_include_directories(sward_scene PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
