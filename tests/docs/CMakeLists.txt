sward_tests(docs)
add_dependencies(docs_tests sward)
