sward_tests(media sward_media sward_text sward_highway)
