// Messages 300 to 399: bitmaps, image files, fonts and sprites.
#pragma once

#include "runtime/support/fault.hpp"

namespace pano::messages {

inline constexpr Message bitmap_too_large{
    300, "a picture of {0} by {1} pixels is too large: the limits are {2} pixels a side and {3} in all",
    "une image de {0} sur {1} pixels est trop grande : les limites sont de {2} pixels de côté et {3} en "
    "tout"};

} // namespace pano::messages
