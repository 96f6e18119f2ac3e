# `cmake --install` and `cpack`. The system's own file says where `share`, `docs` and `licences` are.

# install_licence(NAME FIND_FILE_ARGUMENTS...)
function(install_licence name)
    find_file(${name}_licence ${ARGN} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(${name}_licence)
        install(FILES ${${name}_licence} DESTINATION ${licences} RENAME licence-${name}.txt)
    else()
        install(CODE "message(FATAL_ERROR \"The licence of ${name} was not found: pass -D${name}_licence=PATH.\")")
    endif()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/${system}.cmake)

install(DIRECTORY data editors DESTINATION ${share})
install(DIRECTORY locale DESTINATION ${share} FILES_MATCHING PATTERN *.po)
install(DIRECTORY assets/sprites assets/sounds assets/music DESTINATION ${share}/assets)
install(FILES assets/icon.png DESTINATION ${share}/assets)
install(DIRECTORY mods DESTINATION ${share} OPTIONAL)

function(install_font file name)
    file(REAL_PATH ${file} font)
    install(FILES ${font} DESTINATION ${share}/fonts RENAME ${name})
endfunction()
install_font(${FONT_TEXT} text.ttf)
install_font(${FONT_HEAVY} heavy.ttf)
install_font(${FONT_TITLE} title.ttf)
install_font(${FONT_FALLBACK} fallback.ttc)
foreach(family lato vollkorn wqy-microhei)
    install_licence(${family} NAMES copyright OFL.txt LICENSE_Apache2.txt
                    PATHS /usr/share/doc/fonts-${family} /usr/share/licenses/${family}-fonts /usr/share/licenses/ttf-${family})
endforeach()
# Debian's notice for that font only points to this.
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${licences} RENAME licence-wqy-microhei-apache.txt OPTIONAL)

install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${docs})
install(DIRECTORY docs DESTINATION ${docs})

set(CPACK_STRIP_FILES ON)
include(CPack)
