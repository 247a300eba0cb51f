sward_library(motion PUBLIC sward_scene)
