add_executable(bench_load ${CMAKE_CURRENT_LIST_DIR}/bench_load.c)
target_link_libraries(bench_load PRIVATE test_support)
