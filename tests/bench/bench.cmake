# Built but never run as a test: its results depend on the machine.
file(GLOB sections CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
list(FILTER sections EXCLUDE REGEX "/grid\\.c$")
add_executable(benchmark ${sections})
target_link_libraries(benchmark PRIVATE test_support)
target_compile_definitions(benchmark PRIVATE PROGRAM="$<TARGET_FILE:sigildeep>")
add_dependencies(benchmark sigildeep)

pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod)
if(TCOD_FOUND)
    target_sources(benchmark PRIVATE ${CMAKE_CURRENT_LIST_DIR}/grid.c)
    target_link_libraries(benchmark PRIVATE PkgConfig::TCOD)
    target_compile_definitions(benchmark PRIVATE HAS_LIBTCOD)
endif()
