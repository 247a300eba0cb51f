sward_tests(motion sward_motion)
