// Text files, binary files and folders.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> file_topics{};

} // namespace pano
