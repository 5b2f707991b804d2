find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests spend their time in the libraries, so optimising them would only slow the build.
add_compile_options(-O0)

# One executable for each folder of unit/.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS unit/${folder}/*.cpp)
    if(NOT sources)
        continue()
    endif()
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE pano_interpreter GTest::gmock_main rapidcheck)
    if(NOT first)
        set(first ${folder}_tests)
        target_precompile_headers(${first} PRIVATE ${PANO_COMMON_HEADERS} <gmock/gmock.h> <gtest/gtest.h>)
    else()
        target_precompile_headers(${folder}_tests REUSE_FROM ${first})
    endif()
    add_test(NAME unit/${folder} COMMAND ${folder}_tests)
endforeach()
