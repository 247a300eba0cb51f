sward_library(render_gpu PUBLIC sward_render)
