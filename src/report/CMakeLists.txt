sward_library(report PUBLIC sward_media)
sward_embed(sward_report reportStyleBytes ${CMAKE_CURRENT_SOURCE_DIR}/report.css)
sward_embed(sward_report sliderScriptBytes ${CMAKE_CURRENT_SOURCE_DIR}/slider.js)
