add_executable(sigildeep ${CMAKE_CURRENT_LIST_DIR}/main.c)
target_link_libraries(sigildeep PRIVATE app)
target_compile_definitions(sigildeep PRIVATE CHECKOUT_DIR="${PROJECT_SOURCE_DIR}" VERSION="${PROJECT_VERSION}")

# The program's own words, for translators.
file(GLOB worded CONFIGURE_DEPENDS protocol/command.c rules/*.c game/*.c render/*.c menus/*.c app/game_engine*.c
     content/stats_schema.c)
add_custom_command(OUTPUT program_wordings.c
                   COMMAND ${PROJECT_SOURCE_DIR}/scripts/list-wordings program_wordings.c ${worded}
                   DEPENDS ${PROJECT_SOURCE_DIR}/scripts/list-wordings ${worded}
                   COMMENT "Listing the program's words")
target_sources(app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program_wordings.c)
