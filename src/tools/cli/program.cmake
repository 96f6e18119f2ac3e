function(program name)
    add_executable(${name} ${ARGN} main.c)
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
