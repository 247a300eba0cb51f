sward_library(diff PUBLIC sward_media sward_report PRIVATE TBB::tbb)
# Their loops over pixels are written for the vectoriser.
if(NOT MSVC)
  set_source_files_properties(agreement.cpp ssim.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
