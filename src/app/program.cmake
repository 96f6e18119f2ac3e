add_executable(sigildeep ${CMAKE_CURRENT_LIST_DIR}/main.c)
target_link_libraries(sigildeep PRIVATE app)
target_compile_definitions(sigildeep PRIVATE CHECKOUT_DIR="${PROJECT_SOURCE_DIR}" VERSION="${PROJECT_VERSION}")
