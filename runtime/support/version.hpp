// The version of Pano BASIC, which CMakeLists.txt sets.
#pragma once

#include <string_view>

namespace pano {

std::string_view version();

} // namespace pano
