// Mathematics, strings and the clock.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> basic_topics{};

} // namespace pano
