sward_library(grass PUBLIC sward_scene sward_motion sward_render sward_field PRIVATE TBB::tbb)
