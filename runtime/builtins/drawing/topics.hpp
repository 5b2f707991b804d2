// Drawing, pictures, fonts and sprites.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> drawing_topics{};

} // namespace pano
