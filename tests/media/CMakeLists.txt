sward_tests(media sward_media sward_highway)
