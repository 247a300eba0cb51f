sward_library(platform PUBLIC sward_core PRIVATE TBB::tbb)
