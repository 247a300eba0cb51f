find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)

# sward_library(NAME [PUBLIC ...] [PRIVATE ...]) makes sward_NAME from the sources in the current folder.
# Lint and the cross builds join a library's sources into one unit, so file-local names must be unique in it.
function(sward_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(sward_${name} STATIC ${sources})
  target_link_libraries(sward_${name} ${ARGN})
endfunction()
