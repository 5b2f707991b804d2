# The libraries that Pano uses. make.sh lists the Debian packages that supply them.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF REQUIRED)
find_package(pegtl 3.2 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics)
find_package(X11 REQUIRED)
pkg_check_modules(Editline REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(Highway REQUIRED libhwy)
pkg_check_modules(Sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)
