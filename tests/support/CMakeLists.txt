sward_library(support PUBLIC sward_core GTest::gmock)
target_include_directories(sward_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(sward_support PUBLIC SWARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                SWARD_BINARY_DIR="${PROJECT_BINARY_DIR}")
