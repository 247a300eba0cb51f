sward_library(compare PUBLIC sward_core)
