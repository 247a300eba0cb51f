find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
include(GoogleTest)

# Tests spend their time in the product, so optimising them only slows the build.
add_compile_options(-O0)
if(SWARD_JOIN_TESTS)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  add_compile_options(${SWARD_JOINED_OPTIONS})
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# sward_tests(NAME LIBRARIES...) makes NAME_tests from the sources in the current folder.
function(sward_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE sward_support GTest::gmock_main ${RAPIDCHECK} ${ARGN})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1 ENVIRONMENT_MODIFICATION
                                  LSAN_OPTIONS=set:suppressions=${PROJECT_SOURCE_DIR}/tests/leaks.txt:print_suppressions=0)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
