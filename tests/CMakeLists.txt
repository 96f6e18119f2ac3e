pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC app PkgConfig::CMOCKA)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" _XOPEN_SOURCE=600)

file(GLOB suites CONFIGURE_DEPENDS test_*.c)
foreach(suite ${suites})
    get_filename_component(name ${suite} NAME_WE)
    add_executable(${name} ${suite})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endforeach()
target_link_options(test_save_faults PRIVATE LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename)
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
add_test(NAME tutorial COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh ${CMAKE_BINARY_DIR})

include(fuzz/fuzz.cmake)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
add_test(NAME layer_check COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layer_check.sh)

# Benchmarks are built but never run as tests: their results depend on the machine.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cmake)
foreach(benchmark ${benchmarks})
    include(${benchmark})
endforeach()
