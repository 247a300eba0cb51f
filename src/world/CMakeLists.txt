sward_library(world FOLDERS placement surroundings techniques frame PUBLIC sward_scene sward_motion sward_render
              PRIVATE TBB::tbb)
