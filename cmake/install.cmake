# What `cmake --install` puts under a prefix, and the Debian package that holds the same files.

include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS pano)
install(DIRECTORY examples DESTINATION ${share}/pano)
install(DIRECTORY docs DESTINATION ${share}/doc/pano FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.gif)
install(FILES README.md DESTINATION ${share}/doc/pano OPTIONAL)
install(FILES cmake/install/pano.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES cmake/install/pano.bash DESTINATION ${share}/bash-completion/completions RENAME pano)
install(FILES cmake/install/pano.desktop DESTINATION ${share}/applications)
install(FILES cmake/install/pano.xml DESTINATION ${share}/mime/packages)
install(FILES cmake/install/pano.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pano)
set(CPACK_PACKAGE_CONTACT "The Pano BASIC project")
set(CPACK_PACKAGE_DESCRIPTION "Pano BASIC runs programs written for PANORAMIC, in a window or without one,
and adds Perlin noise and an interactive prompt.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION interpreters)
# The libraries are read from the executable. Only what it opens while running is listed here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation2 | fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-wqy-microhei, shared-mime-info, xdg-utils")
include(CPack)
