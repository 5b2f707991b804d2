# `cmake --build build --target reference` writes the pages that come from the keyword records, and the test
# holds them current.
add_executable(write_reference write_reference.cpp)
target_link_libraries(write_reference PRIVATE pano_interpreter pano_harness)
add_custom_target(reference COMMAND write_reference)
add_test(NAME reference COMMAND write_reference --check)
