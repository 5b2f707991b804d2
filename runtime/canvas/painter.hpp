// Paints on a surface through an origin and a clip rectangle. It is a small value: pass it by copy.
//
// Any int is a valid coordinate. A shape is clipped before it is turned into pixels, so its cost depends on
// what shows, and the pixels that show are those it would have on an endless surface. Text is in fonts.hpp.
#pragma once

#include "runtime/canvas/pen.hpp"
#include "runtime/canvas/surface.hpp"

#include <span>

namespace pano {

/// Whether the alpha of a source bitmap counts.
enum class Blending : std::uint8_t { opaque, by_alpha };

class Painter {
public:
    explicit Painter(Surface& surface) : surface_(&surface), clip_(surface.bounds()) {}

    /// Paints only inside the area, with the same coordinates.
    Painter clipped(const Rectangle& area) const {
        return {surface_, origin_, clip_.intersected(area.moved(origin_))};
    }
    /// Has its (0,0) at that point.
    Painter moved(Point origin) const { return {surface_, origin_ + origin, clip_}; }
    /// Paints only inside the area, and has its (0,0) at the area's corner.
    Painter within(const Rectangle& area) const { return clipped(area).moved(area.top_left()); }
    /// What can be painted, in this painter's coordinates.
    Rectangle visible() const { return clip_.moved(-origin_); }

    void point(Point point, Colour colour) const;
    void fill(const Rectangle& area, Colour colour) const;
    void fill(const Rectangle& area, const Fill& fill) const;
    /// The outermost pixels of the area.
    void frame(const Rectangle& area, Colour colour) const;

    /// Leaves out the last point, so that lines can be chained.
    void line(Point from, Point to, Colour colour) const;
    /// A solid `gaps` colours what a dotted pen skips.
    void line(Point from, Point to, const Pen& pen, const Fill& gaps = no_fill) const;

    void rectangle(const Rectangle& box, const Pen& pen, const Fill& fill) const;
    void ellipse(const Rectangle& box, const Pen& pen, const Fill& fill) const;
    /// The outline passes through all three corners.
    void triangle(Point a, Point b, Point c, const Pen& pen, const Fill& fill) const;
    /// As the ellipse in a square of twice the radius, but its edges may lie beyond the range of an int.
    void circle(Point centre, int radius, const Pen& pen, const Fill& fill) const;
    /// The part of that circle's outline that runs clockwise between two angles, in radians from the x axis.
    void arc(Point centre, int radius, double start, double end, const Pen& pen,
             const Fill& gaps = no_fill) const;

    /// The source must be another surface.
    void blit(const Surface& source, Point corner, Blending blending = Blending::opaque) const;
    /// Scales the source to the area, taking the nearest pixel.
    void stretch(const Surface& source, const Rectangle& area, Blending blending = Blending::opaque) const;
    /// Paints through a stencil, whose rows hold one weight per pixel: 0 leaves it, 255 covers it.
    void stencil(std::span<const std::uint8_t> weights, const Rectangle& area, Colour colour) const;

private:
    Painter(Surface* surface, Point origin, const Rectangle& clip)
        : surface_(surface), origin_(origin), clip_(clip) {}

    /// The address of a visible point.
    Colour* pixel(Point point) const { return surface_->row(point.y + origin_.y) + (point.x + origin_.x); }

    Surface* surface_;
    Point origin_;
    /// In the coordinates of the surface, and never beyond it.
    Rectangle clip_;
};

} // namespace pano
