// One run of one test program, set against what it expects.
#pragma once

#include <filesystem>
#include <string>

namespace pano::harness {

/// A file named `_NAME.bas` is there for others to include or chain to.
bool is_test_program(const std::filesystem::path& file);

/// Says in what the program fell short. Empty if it passed.
std::string try_program(const std::filesystem::path& program);

} // namespace pano::harness
