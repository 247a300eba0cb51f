# One source includes toml++, as headers alone, so that no build has a library of it to ship.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

sward_library(scene PUBLIC sward_core)
target_include_directories(sward_scene SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
