# The zip, which scripts/package-windows makes: programs, libraries and data side by side in one folder.
install(TARGETS sigildeep console DESTINATION .)
file(GLOB libraries ${CMAKE_PREFIX_PATH}/bin/*.dll)
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libwinpthread-1.dll
                OUTPUT_VARIABLE threads_library OUTPUT_STRIP_TRAILING_WHITESPACE)
install(FILES ${libraries} ${threads_library} DESTINATION .)
install(DIRECTORY ${CMAKE_PREFIX_PATH}/licences DESTINATION .)

set(share .)
set(docs .)
set(licences licences)
set(CPACK_GENERATOR ZIP)
