add_executable(bench_floors ${CMAKE_CURRENT_LIST_DIR}/bench_floors.c)
target_link_libraries(bench_floors PRIVATE dungeon)
target_include_directories(bench_floors PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_floors PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
