// Straight lines, and the shapes that are made of them.
//
// A thin line takes one step per pixel along its longer axis, as in Bresenham's algorithm. After n steps it
// has moved (n * rise + bias) / length pixels along the shorter one. That formula can be solved for n, which
// gives the first and the last step inside the clip rectangle without visiting the others. So a line two
// billion pixels long costs only what shows, and shows exactly the pixels that the whole line would have.
#include "runtime/canvas/painter.hpp"
#include "runtime/canvas/stroke.hpp"

#include <array>

namespace pano {

namespace {

/// A line's course along one axis. Distances count from its start, in its own direction.
struct Course {
    Course(int from, int to, int low_edge, int high_edge)
        : direction(to < from ? -1 : 1),
          extent(std::abs(std::int64_t{to} - from)),
          enters(to < from ? std::int64_t{from} - high_edge + 1 : std::int64_t{low_edge} - from),
          leaves(enters + high_edge - low_edge) {}

    int direction;
    std::int64_t extent;
    std::int64_t enters; ///< The first distance inside the clip.
    std::int64_t leaves; ///< The first distance beyond it.
};

/// The visible part of a thin line.
class LineWalk {
public:
    LineWalk(Point from, Point to, const Rectangle& clip) {
        const Course x(from.x, to.x, clip.left, clip.right);
        const Course y(from.y, to.y, clip.top, clip.bottom);
        const bool steep = y.extent > x.extent;
        const Course& major = steep ? y : x;
        const Course& minor = steep ? x : y;
        forward = steep ? Point{0, y.direction} : Point{x.direction, 0};
        sideways = steep ? Point{x.direction, 0} : Point{0, y.direction};
        length_ = major.extent;
        rise_ = minor.extent;
        // A tie goes up or left, so that a line has the same pixels when it is drawn backward.
        error_ = (minor.direction < 0 ? length_ : length_ - 1) / 2;

        first_step = std::max(major.enters, steps_to_rise(minor.enters));
        end_step = std::min(major.leaves, steps_to_rise(minor.leaves));
        start = from;
        if (first_step > 0 && first_step < end_step) {
            const std::int64_t risen = skip(first_step);
            start = {static_cast<int>(from.x + forward.x * first_step + sideways.x * risen),
                     static_cast<int>(from.y + forward.y * first_step + sideways.y * risen)};
        }
    }

    /// Takes a step forward, and tells whether it also goes sideways.
    bool step() {
        error_ += rise_;
        const bool rises = error_ >= length_;
        error_ -= rises ? length_ : 0;
        return rises;
    }

    Point start;
    Point forward;
    Point sideways;
    std::int64_t first_step;
    std::int64_t end_step;

private:
    /// Two extents of up to 2^32 multiply without overflow only when unsigned.
    static std::uint64_t wide(std::int64_t value) { return static_cast<std::uint64_t>(value); }

    /// How many steps it takes to move that far sideways, or all of them if it never does.
    std::int64_t steps_to_rise(std::int64_t distance) const {
        if (distance <= 0 || distance > rise_) {
            return distance <= 0 ? 0 : length_;
        }
        return static_cast<std::int64_t>((wide(distance) * wide(length_) + wide(rise_ - 1 - error_)) /
                                         wide(rise_));
    }

    /// Takes many steps at once, and gives the distance covered sideways.
    std::int64_t skip(std::int64_t steps) {
        const std::uint64_t total = wide(steps) * wide(rise_) + wide(error_);
        error_ = static_cast<std::int64_t>(total % wide(length_));
        return static_cast<std::int64_t>(total / wide(length_));
    }

    std::int64_t length_;
    std::int64_t rise_;
    std::int64_t error_;
};

/// `distance` is how much of the outline came before, so that the dashes go on round a corner.
void paint_side(const Painter& painter, Point from, Point to, const Pen& pen, const Fill& gaps,
                std::int64_t distance) {
    if (pen.width > 1) {
        paint_wide_line(painter, from, to, pen);
    } else if (pen.style == PenStyle::solid) {
        painter.line(from, to, pen.colour);
    } else {
        LineWalk walk(from, to, painter.visible());
        Point point = walk.start;
        for (std::int64_t step = walk.first_step; step < walk.end_step; ++step) {
            paint_dash(painter, point, distance + step, pen, gaps);
            point = point + walk.forward + (walk.step() ? walk.sideways : Point{});
        }
    }
}

void paint_outline(const Painter& painter, std::span<const Point> corners, const Pen& pen, const Fill& gaps) {
    std::int64_t distance = 0;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Point from = corners[side];
        const Point to = corners[(side + 1) % corners.size()];
        paint_side(painter, from, to, pen, gaps, distance);
        distance += std::max(std::abs(std::int64_t{to.x} - from.x), std::abs(std::int64_t{to.y} - from.y));
    }
    if (distance == 0) {
        painter.point(corners.front(), pen.colour);
    }
}

/// Where a side that is not horizontal crosses a row.
double crossing(Point from, Point to, int y) {
    const double from_x = from.x;
    const double from_y = from.y;
    return from_x + (to.x - from_x) * (y - from_y) / (to.y - from_y);
}

void fill_triangle(const Painter& painter, std::array<Point, 3> corners, const Fill& fill) {
    std::sort(corners.begin(), corners.end(), [](Point one, Point other) { return one.y < other.y; });
    const auto [top, middle, bottom] = corners;
    const auto [left, right] = std::minmax({top.x, middle.x, bottom.x});
    const Rectangle rows = Rectangle{left, top.y, right, bottom.y}.intersected(painter.visible());
    for (int y = rows.top; y < rows.bottom; ++y) {
        const double one = crossing(top, bottom, y);
        const double other = y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y);
        painter.fill({pixel_from(std::min(one, other)), y, pixel_after(std::max(one, other)), y + 1}, fill);
    }
}

} // namespace

void Painter::line(Point from, Point to, Colour colour) const {
    LineWalk walk(from, to, visible());
    if (walk.first_step >= walk.end_step) {
        return;
    }
    const std::ptrdiff_t forward = walk.forward.y * surface_->width() + walk.forward.x;
    const std::ptrdiff_t diagonal = forward + walk.sideways.y * surface_->width() + walk.sideways.x;
    Colour* const start = pixel(walk.start);
    std::ptrdiff_t offset = 0;
    for (std::int64_t steps = walk.end_step - walk.first_step; steps > 0; --steps) {
        start[offset] = colour;
        offset += walk.step() ? diagonal : forward;
    }
}

void Painter::line(Point from, Point to, const Pen& pen, const Fill& gaps) const {
    paint_side(*this, from, to, pen, gaps, 0);
}

void Painter::rectangle(const Rectangle& box, const Pen& pen, const Fill& fill) const {
    if (box.empty()) {
        return;
    }
    this->fill(box.inset(1), fill);
    const int right = box.right - 1;
    const int bottom = box.bottom - 1;
    const std::array<Point, 4> corners{
        {{box.left, box.top}, {right, box.top}, {right, bottom}, {box.left, bottom}}};
    paint_outline(*this, corners, pen, fill);
}

void Painter::triangle(Point a, Point b, Point c, const Pen& pen, const Fill& fill) const {
    const std::array corners{a, b, c};
    if (fill.style != FillStyle::none) {
        fill_triangle(*this, corners, fill);
    }
    paint_outline(*this, corners, pen, fill);
}

} // namespace pano
