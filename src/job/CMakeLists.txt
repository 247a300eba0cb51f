sward_library(job FOLDERS request plan run PUBLIC sward_world sward_text sward_stamp sward_diff sward_render_choice
              PRIVATE TBB::tbb)
