# CPack runs this before it packs. The .deb depends on Debian's copies of these, where the .tar.gz carries its own.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
    file(GLOB licences ${usr}/share/doc/sigildeep/licence-wqy* ${usr}/share/doc/sigildeep/licence-libunibreak*)
    file(REMOVE_RECURSE ${usr}/lib ${usr}/share/sigildeep/fonts/fallback.ttc ${licences})
endif()
