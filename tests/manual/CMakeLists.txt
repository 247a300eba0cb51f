sward_tests(manual)
