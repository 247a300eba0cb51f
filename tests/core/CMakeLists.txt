sward_tests(core sward_core)
