function(program name)
    add_executable(${name} ${ARGN} cli/main.c)
    target_link_libraries(${name} PRIVATE cli)
    target_compile_definitions(${name} PRIVATE CHECKOUT_DIR="${PROJECT_SOURCE_DIR}" VERSION="${PROJECT_VERSION}")
endfunction()

if(WIN32)
    enable_language(RC)
    add_link_options(LINKER:--stack,8388608) # as much as Linux gives a thread
    # sigildeep.exe opens no console. A terminal takes `sigildeep` for sigildeep.com, which has one.
    program(sigildeep WIN32 ${PROJECT_SOURCE_DIR}/packaging/sigildeep.rc)
    program(console ${PROJECT_SOURCE_DIR}/packaging/sigildeep.rc)
    set_target_properties(console PROPERTIES OUTPUT_NAME sigildeep SUFFIX .com)
    target_compile_definitions(content PRIVATE SHARE_FROM_PROGRAM="")
else()
    program(sigildeep)
    target_compile_definitions(content PRIVATE SHARE_FROM_PROGRAM="/../share/sigildeep")
endif()

# The part that needs SDL: see frontend.h. It has its own copy of the layers below, which hold no state.
add_library(frontend MODULE $<TARGET_OBJECTS:app>)
target_link_libraries(frontend PRIVATE menus cli)
set_target_properties(frontend PROPERTIES PREFIX sigildeep- LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(cli PRIVATE FRONTEND_MODULE="sigildeep-frontend${CMAKE_SHARED_MODULE_SUFFIX}")
# One run path serves built and installed. CMake would pad a shorter with empty entries, which mean the working directory.
set_target_properties(sigildeep PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/../lib/sigildeep;$ORIGIN")
# ASan calls dlopen in the program's place, and only the older kind of run path applies then.
target_link_options(sigildeep PRIVATE $<$<BOOL:${SIGILDEEP_SANITIZE}>:LINKER:--disable-new-dtags>)
add_dependencies(sigildeep frontend)

# Only the program is linked as a whole. The objects hold plain code too, for the module and the sixty tests.
if(whole_program)
    foreach(layer base content protocol world rules dungeon game bot cli)
        target_compile_options(${layer} PRIVATE -flto -ffat-lto-objects)
    endforeach()
endif()

# The program's own words, for translators.
file(GLOB worded CONFIGURE_DEPENDS protocol/command.c rules/*.c game/*.c render/*.c menus/*.c app/game_engine*.c
     content/stats_schema.c)
add_custom_command(OUTPUT program_wordings.c
                   COMMAND ${PROJECT_SOURCE_DIR}/scripts/list-wordings program_wordings.c ${worded}
                   DEPENDS ${PROJECT_SOURCE_DIR}/scripts/list-wordings ${worded}
                   COMMENT "Listing the program's words")
target_sources(cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program_wordings.c)
