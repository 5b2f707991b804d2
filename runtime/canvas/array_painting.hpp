// Showing an array of numbers as a picture.
#pragma once

#include "runtime/canvas/colour_ramp.hpp"
#include "runtime/canvas/surface.hpp"
#include "runtime/support/array.hpp"

namespace pano {

/// Paints element (i,j) of a two-dimensional array as a square of side `zoom`, i squares to the right of
/// `corner` and j below. Gives the part of the surface that it covered.
Rectangle paint_array(Surface& surface, const RealArray& array, ColourRamp& ramp, Point corner, int zoom);

} // namespace pano
