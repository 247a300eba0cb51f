find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_executable(baseline baseline.cpp)
target_link_libraries(baseline PRIVATE OpenGL::OpenGL OpenGL::EGL)
