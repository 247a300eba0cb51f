sward_tests(bench)
add_dependencies(bench_tests sward baseline sward_bench)
