sward_tests(lanes sward_render sward_highway)
