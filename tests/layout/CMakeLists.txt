sward_tests(layout)
