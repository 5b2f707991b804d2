// Sound, other programs and the clipboard.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> system_topics{};

} // namespace pano
