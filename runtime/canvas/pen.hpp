// What shapes are drawn with: the pen for outlines, the fill for interiors.
#pragma once

#include "runtime/canvas/colour.hpp"

namespace pano {

enum class PenStyle : std::uint8_t { solid, dot, dash, dash_dot, dash_dot_dot };

struct Pen {
    Colour colour = colours::black;
    /// A width of 0 draws as 1. A wider stroke is centred on its path, has round ends, and is always solid.
    int width = 1;
    PenStyle style = PenStyle::solid;
};

enum class FillStyle : std::uint8_t {
    none,
    solid,
    horizontal,
    vertical,
    cross,
    diagonal_up,
    diagonal_down,
    diagonal_cross,
};

struct Fill {
    Colour colour = colours::white;
    FillStyle style = FillStyle::solid;
};

inline constexpr Fill no_fill{.style = FillStyle::none};

} // namespace pano
