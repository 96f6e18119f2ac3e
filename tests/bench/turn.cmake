add_executable(bench_turn ${CMAKE_CURRENT_LIST_DIR}/bench_turn.c)
target_link_libraries(bench_turn PRIVATE test_support)
