find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sward ${sources})
target_link_libraries(sward PRIVATE sward_job CLI11::CLI11)
if(MINGW)
  target_link_options(sward PRIVATE -municode)
endif()
