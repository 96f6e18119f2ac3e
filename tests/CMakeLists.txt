pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC cli PkgConfig::CMOCKA)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" _XOPEN_SOURCE=600)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS test_*.c)
foreach(suite ${suites})
    get_filename_component(name ${suite} NAME_WE)
    add_executable(${name} ${suite})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endforeach()
foreach(source sound_harmony sound_read sound_settings source synth_signal synth_source)
    target_sources(test_score PRIVATE ${PROJECT_SOURCE_DIR}/src/tools/bake/${source}.c)
endforeach()
# Matching a leak inside a library needs whole stack traces.
set_property(TEST test_audio APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=fast_unwind_on_malloc=0
             LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/unit/audio/library_leaks.supp)
target_link_options(test_save_faults PRIVATE LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename)
target_link_options(test_made_up_language PRIVATE LINKER:--wrap=typeset_draw)
target_compile_definitions(test_fonts PRIVATE FONT_FALLBACK="${FONT_FALLBACK}")
target_sources(test_text_fits PRIVATE ui/languages/proof.c ui/languages/specimens.c)
foreach(function ui_begin_frame canvas_text canvas_rich_text canvas_paragraph canvas_message overlay_text renderer_draw
                 skin_frame canvas_fill canvas_picture display_show
                 game_prompt game_fork game_party game_quests game_ending game_epilogue game_run)
    target_link_options(test_text_fits PRIVATE LINKER:--wrap=${function})
endforeach()
target_compile_definitions(test_cli PRIVATE PROGRAM="$<TARGET_FILE:sigildeep>")
add_dependencies(test_cli sigildeep)

file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} scenarios/*.txt)
foreach(scenario ${scenarios})
    add_test(NAME ${scenario} COMMAND sigildeep scenario ${CMAKE_CURRENT_SOURCE_DIR}/${scenario})
endforeach()

file(GLOB mods CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/mods/[a-z]*)
foreach(mod ${mods})
    file(GLOB mod_scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${mod}/tests/*.txt)
    add_test(NAME ${mod}/check COMMAND sigildeep check --strict --mod ${PROJECT_SOURCE_DIR}/${mod})
    add_test(NAME ${mod}/scenarios COMMAND sigildeep scenario --mod ${PROJECT_SOURCE_DIR}/${mod} ${mod_scenarios})
endforeach()
add_test(NAME tutorial COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runs/tutorial.sh ${CMAKE_BINARY_DIR})
add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runs/manual.sh)
add_test(NAME neovim COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runs/neovim.sh ${CMAKE_BINARY_DIR})
set_tests_properties(neovim PROPERTIES SKIP_RETURN_CODE 77)

include(fuzz/fuzz.cmake)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runs/installed.sh ${PROJECT_BINARY_DIR})
add_test(NAME layer_check COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/unit/tools/layer_check.sh)
add_test(NAME bake_sprites COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/unit/tools/bake_sprites.sh $<TARGET_FILE:bake-sprites>)

# Not under sanitizers, which would report the graphics drivers' leaks.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SIGILDEEP_SANITIZE)
    foreach(desktop "x11;16" "x11;24" "x11;30" "wayland;2")
        string(REPLACE ";" "_" name "${desktop}")
        add_test(NAME desktop_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/ui/desktop.sh $<TARGET_FILE:sigildeep> ${desktop})
    endforeach()
endif()

include(bench/bench.cmake)
