file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/runtime/sfml/")

add_library(pano_runtime STATIC ${sources})
target_link_libraries(pano_runtime
    PUBLIC Threads::Threads
    PRIVATE fmt::fmt Fontconfig::Fontconfig Freetype::Freetype GIF::GIF PkgConfig::Highway PkgConfig::Stb)
target_precompile_headers(pano_runtime PRIVATE ${PANO_COMMON_HEADERS})
