# A .deb and a .tar.gz. The program finds share/sigildeep/ from its own place.
set(share share/sigildeep)
set(docs share/doc/sigildeep)
set(licences ${docs})

install(TARGETS sigildeep DESTINATION bin)
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES packaging/sigildeep.desktop DESTINATION share/applications)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/128x128/apps RENAME sigildeep.png)

# Few desktops have libunibreak, and each release of it has another name, so the program brings its own.
file(REAL_PATH ${UNIBREAK_LINK_LIBRARIES} unibreak)
if(unibreak MATCHES "libunibreak[.]so[.][0-9]+")
    install(FILES ${unibreak} DESTINATION lib/sigildeep RENAME ${CMAKE_MATCH_0})
    set_target_properties(sigildeep PROPERTIES INSTALL_RPATH $ORIGIN/../lib/sigildeep)
    install_licence(libunibreak NAMES copyright LICENCE PATHS /usr/share/doc/libunibreak-dev /usr/share/licenses/libunibreak)
endif()

function(install_compressed file folder name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${PROJECT_SOURCE_DIR}/${file} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()
install_compressed(packaging/sigildeep.6 share/man/man6 sigildeep.6.gz)
install_compressed(CHANGELOG.md ${docs} changelog.gz)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Sigildeep authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based roguelike in which strong moves wind up")
set(CPACK_PACKAGE_DESCRIPTION "Six heroes go down through twelve regions. Every power, monster, item,
floor and quest is a text file that can be changed.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/trim_deb.cmake)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-wqy-microhei)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xfonts-base, zenity") # SDL's message boxes need them, on X11 and on Wayland
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
