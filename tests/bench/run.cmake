add_executable(bench_run ${CMAKE_CURRENT_LIST_DIR}/bench_run.c)
target_link_libraries(bench_run PRIVATE test_support)
