file(GLOB sprite_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/sprite*.c)
add_executable(bake-sprites ${sprite_sources} ${CMAKE_CURRENT_LIST_DIR}/source.c)
target_link_libraries(bake-sprites PRIVATE base render)

add_custom_target(sprites
    COMMAND bake-sprites ${PROJECT_SOURCE_DIR}/assets/source ${PROJECT_SOURCE_DIR}/assets/sprites
    COMMENT "Baking assets/source into assets/sprites"
    VERBATIM)
