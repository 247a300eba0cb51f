file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sward_bench ${sources})
# It needs only the C library, so that it can be carried to a machine with no packages.
target_link_libraries(sward_bench PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_link_options(sward_bench PRIVATE -static-libstdc++ -static-libgcc)
# It spends its time waiting for other programs, so it is built the quickest way.
target_compile_options(sward_bench PRIVATE -O0)
set_target_properties(sward_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
