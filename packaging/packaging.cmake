# `cmake --install` and `cpack`. The system's own file says where `share`, `docs` and `licences` are.
include(${CMAKE_CURRENT_LIST_DIR}/${system}.cmake)

install(DIRECTORY data editors DESTINATION ${share})
install(DIRECTORY assets/sprites assets/sounds assets/music DESTINATION ${share}/assets)
install(FILES assets/icon.png DESTINATION ${share}/assets)
install(DIRECTORY mods DESTINATION ${share} OPTIONAL)

foreach(face TEXT HEAVY TITLE)
    string(TOLOWER ${face}.ttf name)
    file(REAL_PATH ${FONT_${face}} font)
    install(FILES ${font} DESTINATION ${share}/fonts RENAME ${name})
endforeach()
foreach(family lato vollkorn)
    find_file(${family}_licence NAMES copyright OFL.txt NO_DEFAULT_PATH
              PATHS /usr/share/doc/fonts-${family} /usr/share/licenses/${family}-fonts /usr/share/licenses/ttf-${family})
    if(${family}_licence)
        install(FILES ${${family}_licence} DESTINATION ${licences} RENAME licence-${family}.txt)
    else()
        install(CODE "message(FATAL_ERROR \"The licence of ${family} was not found: pass -D${family}_licence=PATH.\")")
    endif()
endforeach()

install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${docs})
install(DIRECTORY docs DESTINATION ${docs})

set(CPACK_STRIP_FILES ON)
include(CPack)
