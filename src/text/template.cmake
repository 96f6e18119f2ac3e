# The program's part of `sigildeep texts --pot`. It is extracted in each build, so it is never out of date.
find_program(XGETTEXT xgettext REQUIRED)
file(GLOB_RECURSE marked CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
set(template ${CMAKE_CURRENT_BINARY_DIR}/program_template.c)
add_custom_command(OUTPUT ${template}
                   COMMAND ${PROJECT_SOURCE_DIR}/scripts/extract-messages ${XGETTEXT} ${template} ${marked}
                   DEPENDS ${PROJECT_SOURCE_DIR}/scripts/extract-messages ${marked}
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                   COMMENT "Extracting the program's messages")
target_sources(text PRIVATE ${template})
