cmake_minimum_required(VERSION 3.22)
project(sward VERSION 0.2.0 DESCRIPTION "A command-line grass renderer" LANGUAGES CXX)

option(SWARD_TESTS "Build the tests and the benchmark" OFF)
option(SWARD_WERROR "Treat warnings as errors" OFF)
option(SWARD_JOIN_SOURCES "Compile each library as one unit, which is quicker from scratch" ON)
option(SWARD_JOIN_TESTS "Compile each folder of tests as one unit, which is quicker from scratch" OFF)
set(SWARD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/highway.cmake)
include(cmake/programs.cmake)

foreach(folder core platform scene motion render world media text stamp report diff job)
  add_subdirectory(src/${folder})
endforeach()
add_subdirectory(cli)

include(cmake/install.cmake)
include(cmake/portable.cmake)

if(SWARD_TESTS)
  enable_testing()
  add_subdirectory(bench/baseline)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

include(cmake/lint.cmake)
