// Noise and its companions.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> noise_topics{};

} // namespace pano
