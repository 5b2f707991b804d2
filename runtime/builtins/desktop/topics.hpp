// Windows, objects, input, events and the console.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> desktop_topics{};

} // namespace pano
