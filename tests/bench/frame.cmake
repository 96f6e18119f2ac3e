add_executable(bench_frame ${CMAKE_CURRENT_LIST_DIR}/bench_frame.c)
target_link_libraries(bench_frame PRIVATE test_support)
add_executable(bench_play ${CMAKE_CURRENT_LIST_DIR}/bench_play.c)
target_link_libraries(bench_play PRIVATE test_support)
