# The baked files are committed, so only someone who edits a recipe needs libsndfile.
pkg_check_modules(SNDFILE QUIET IMPORTED_TARGET sndfile)
if(SNDFILE_FOUND)
    file(GLOB sound_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/sound*.c ${CMAKE_CURRENT_LIST_DIR}/synth*.c)
    add_executable(bake-sounds ${sound_sources} ${CMAKE_CURRENT_LIST_DIR}/source.c)
    target_link_libraries(bake-sounds PRIVATE base PkgConfig::SNDFILE m)
    foreach(kind sounds music)
        add_custom_target(${kind} COMMAND bake-sounds assets/source/${kind} assets/${kind}
                          WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
    endforeach()
endif()
