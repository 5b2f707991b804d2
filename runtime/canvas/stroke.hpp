// What straight and round outlines share: dashes, and the round tip of a wide pen.
#pragma once

#include "runtime/canvas/painter.hpp"

#include <cmath>

namespace pano {

/// Paints the pixel of a thin outline that lies `distance` pixels along it.
void paint_dash(const Painter& painter, Point point, std::int64_t distance, const Pen& pen, const Fill& gaps);

/// A line of the pen's width with round ends. It is a disc when both ends are the same.
void paint_wide_line(const Painter& painter, Point from, Point to, const Pen& pen);

/// The first whole coordinate at or after a real one.
inline int pixel_from(double coordinate) {
    return static_cast<int>(std::ceil(std::clamp<double>(coordinate, -INT32_MAX, INT32_MAX)));
}

/// The first whole coordinate after a real one.
inline int pixel_after(double coordinate) {
    return pixel_from(std::floor(coordinate) + 1);
}

} // namespace pano
