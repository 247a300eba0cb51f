sward_tests(job sward_job)
add_dependencies(job_tests sward)
