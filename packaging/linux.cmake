# A .deb and a .tar.gz. The program finds lib/sigildeep/ and share/sigildeep/ from its own place.
set(share share/sigildeep)
set(docs share/doc/sigildeep)
set(licences ${docs})

install(TARGETS sigildeep DESTINATION bin)
install(TARGETS frontend DESTINATION lib/sigildeep)
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES packaging/sigildeep.desktop DESTINATION share/applications)
install(FILES packaging/sigildeep.png DESTINATION share/icons/hicolor/128x128/apps)
install(FILES packaging/sigildeep.6 DESTINATION share/man/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Sigildeep authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based roguelike in which strong moves wind up")
set(CPACK_PACKAGE_DESCRIPTION "Four heroes go down through seven regions. Every power, monster, item,
floor and quest is a text file that can be changed.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
