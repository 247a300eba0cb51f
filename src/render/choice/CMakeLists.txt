# A program links one of the sward_render_cpu libraries after this one.
sward_library(render_choice PUBLIC sward_render PRIVATE $<TARGET_NAME_IF_EXISTS:sward_render_vulkan>
                                                        $<TARGET_NAME_IF_EXISTS:sward_render_d3d11>)
