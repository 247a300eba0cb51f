sward_tests(job sward_job sward_render_choice sward_render_cpu)
add_dependencies(job_tests sward)
