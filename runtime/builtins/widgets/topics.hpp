// Widgets, menus and dialogs.
#pragma once

#include "runtime/builtins/keyword_list.hpp"

namespace pano {

inline constexpr std::array<Topic, 0> widget_topics{};

} // namespace pano
