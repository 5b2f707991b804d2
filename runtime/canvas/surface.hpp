// A bitmap in memory. Everything is drawn on one, so a picture is the same with a window and without.
#pragma once

#include "runtime/canvas/colour.hpp"
#include "runtime/canvas/geometry.hpp"

#include <span>
#include <vector>

namespace pano {

/// Fails unless a bitmap of this size is within the limits.
void check_bitmap_size(Size size);

class Surface {
public:
    Surface() = default;
    /// Fails beyond the limits. A side of 0 is allowed, and a negative one counts as 0.
    explicit Surface(Size size, Colour colour = colours::white);

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rectangle bounds() const { return Rectangle::of(size_); }
    bool empty() const { return pixels_.empty(); }

    bool contains(Point point) const {
        return static_cast<unsigned>(point.x) < static_cast<unsigned>(size_.width) &&
               static_cast<unsigned>(point.y) < static_cast<unsigned>(size_.height);
    }
    /// The point must be inside.
    Colour get(Point point) const { return pixels_[index(point)]; }
    /// Does nothing outside.
    void set(Point point, Colour colour) {
        if (contains(point)) {
            pixels_[index(point)] = colour;
        }
    }

    /// The first pixel of a row. Rows follow each other without a gap.
    Colour* row(int y) { return pixels_.data() + index({0, y}); }
    const Colour* row(int y) const { return pixels_.data() + index({0, y}); }
    std::span<Colour> pixels() { return pixels_; }
    std::span<const Colour> pixels() const { return pixels_; }
    /// Red, green, blue and alpha, pixel after pixel.
    const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(pixels_.data()); }

    void clear(Colour colour);
    /// Keeps the pixels where they are, and gives any new area this colour.
    void resize(Size size, Colour colour);
    /// A part of it. What the area covers beyond the edges gets the colour `outside`.
    Surface copy(const Rectangle& area, Colour outside = colours::white) const;

    bool operator==(const Surface& other) const;

private:
    std::size_t index(Point point) const {
        return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(point.x);
    }

    Size size_;
    std::vector<Colour> pixels_;
};

} // namespace pano
