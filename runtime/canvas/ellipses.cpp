// Ellipses, circles and arcs.
//
// They are drawn row by row, each row from its own square root, so only the visible rows cost anything. In a
// row the shape is one run of pixels and its interior a shorter one: what lies between the two is outline.
#include "runtime/canvas/painter.hpp"
#include "runtime/canvas/stroke.hpp"

#include <numbers>

namespace pano {

namespace {

/// An ellipse that passes through the middles of its outermost pixels.
struct Oval {
    double centre_x;
    double centre_y;
    double radius_x;
    double radius_y;

    static Oval inside(const Rectangle& box) {
        const double left = box.left;
        const double top = box.top;
        return {(left + box.right - 1) / 2, (top + box.bottom - 1) / 2, (box.right - left - 1) / 2,
                (box.bottom - top - 1) / 2};
    }

    static Oval around(Point centre, int radius) {
        const double reach = std::abs(radius) - 0.5;
        return {centre.x - 0.5, centre.y - 0.5, reach, reach};
    }

    Rectangle box() const {
        return {pixel_from(centre_x - radius_x), pixel_from(centre_y - radius_y),
                pixel_after(centre_x + radius_x), pixel_after(centre_y + radius_y)};
    }

    Oval grown(double by, double shift) const {
        return {centre_x - shift, centre_y - shift, radius_x + by, radius_y + by};
    }

    /// The pixels of a row that the curve encloses or passes within half a pixel of.
    Rectangle row(int y) const {
        const double height = std::abs(y - centre_y);
        if (height > radius_y || radius_x < 0) {
            return {};
        }
        const double half = std::max(half_width(height) + 0.5, half_width(height - 0.5));
        return {pixel_from(centre_x - half), y, pixel_after(centre_x + half), y + 1};
    }

    double half_width(double height) const {
        if (height <= 0) {
            return radius_x;
        }
        return radius_x * std::sqrt((radius_y - height) * (radius_y + height)) / radius_y;
    }

    /// How many pixels of outline lie clockwise from the x axis to this one. The outline has a pixel per row
    /// where it is steep and one per column elsewhere, which makes a quarter as long as the box's half
    /// diagonal.
    std::int64_t distance_to(Point point) const {
        const double x = point.x - centre_x;
        const double y = point.y - centre_y;
        const double quarter = std::max(std::hypot(radius_x, radius_y), 1.0);
        const bool steep = std::abs(y) < radius_y * radius_y / quarter;
        const double from_axis = steep ? std::abs(y) : quarter - std::abs(x);
        const double from_right = x >= 0 ? from_axis : 2 * quarter - from_axis;
        return static_cast<std::int64_t>(std::abs(y >= 0 ? from_right : 4 * quarter - from_right));
    }

    Point point_at(double angle) const {
        return {pixel_from(centre_x + radius_x * std::cos(angle) - 0.5),
                pixel_from(centre_y + radius_y * std::sin(angle) - 0.5)};
    }
};

/// The directions that an arc covers, clockwise on the screen.
class Sweep {
public:
    Sweep() = default;
    Sweep(double start, double end, double radius)
        : start_x_(std::cos(start)), start_y_(std::sin(start)), end_x_(std::cos(end)), end_y_(std::sin(end)) {
        const double sine = start_x_ * end_y_ - start_y_ * end_x_;
        const bool ends_meet = std::hypot(end_x_ - start_x_, end_y_ - start_y_) * radius < 0.5;
        // From 0 to 6.2832 is meant as a whole turn, although it is a little more.
        whole_ = start == end || (ends_meet && std::abs(end - start) > 2 * std::numbers::pi - 0.1);
        over_half_ = sine < 0;
    }

    bool is_whole() const { return whole_; }
    bool covers(double x, double y) const {
        const bool after_start = start_x_ * y - start_y_ * x >= 0;
        const bool before_end = x * end_y_ - y * end_x_ >= 0;
        return whole_ || (over_half_ ? after_start || before_end : after_start && before_end);
    }

private:
    double start_x_ = 0;
    double start_y_ = 0;
    double end_x_ = 0;
    double end_y_ = 0;
    bool whole_ = true;
    bool over_half_ = false;
};

/// An ellipse as a pen draws it.
class Ring {
public:
    Ring(const Painter& painter, const Oval& path, const Pen& pen, const Fill& gaps, const Sweep& sweep)
        : painter_(painter),
          pen_(pen),
          gaps_(gaps),
          sweep_(sweep),
          path_(path),
          rows_(path.box().inset(-pen.width).intersected(painter.visible())) {
        if (pen.width > 1) {
            pen_.style = PenStyle::solid;
        }
    }

    void paint(const Fill& interior) const {
        // As for lines, the extra pixel of an even width goes up and left.
        const int width = std::max(pen_.width, 1);
        const Oval outer = path_.grown((width - 1) / 2.0, width % 2 == 0 ? 0.5 : 0);
        const Oval inner = outer.grown(-width, 0);
        for (int y = rows_.top; y < rows_.bottom; ++y) {
            const Rectangle run = outer.row(y);
            const Rectangle hole = width > 1 ? inner.row(y) : surrounded_part(run);
            if (hole.empty()) {
                paint_run(run);
                continue;
            }
            paint_run({run.left, y, hole.left, y + 1});
            painter_.fill(hole, interior);
            paint_run({hole.right, y, run.right, y + 1});
        }
    }

private:
    /// The pixels of a run whose four neighbours are all in the ellipse. The row farther from the centre
    /// is the narrower one.
    Rectangle surrounded_part(const Rectangle& run) const {
        const int outward = run.top < path_.centre_y ? -1 : 1;
        return run.inset(1, 0).intersected(path_.row(run.top + outward).moved({0, -outward}));
    }

    void paint_run(const Rectangle& run) const {
        if (sweep_.is_whole() && pen_.style == PenStyle::solid) {
            painter_.fill(run, pen_.colour);
            return;
        }
        const Rectangle shown = run.intersected(rows_);
        for (Point point = shown.top_left(); point.x < shown.right; ++point.x) {
            if (sweep_.covers(point.x - path_.centre_x, point.y - path_.centre_y)) {
                paint_dash(painter_, point, pen_.style == PenStyle::solid ? 0 : path_.distance_to(point),
                           pen_, gaps_);
            }
        }
    }

    Painter painter_;
    Pen pen_;
    Fill gaps_;
    Sweep sweep_;
    Oval path_;
    Rectangle rows_;
};

} // namespace

void Painter::ellipse(const Rectangle& box, const Pen& pen, const Fill& fill) const {
    if (!box.empty()) {
        Ring(*this, Oval::inside(box), pen, fill, Sweep()).paint(fill);
    }
}

void Painter::circle(Point centre, int radius, const Pen& pen, const Fill& fill) const {
    if (radius != 0) {
        Ring(*this, Oval::around(centre, radius), pen, fill, Sweep()).paint(fill);
    }
}

void Painter::arc(Point centre, int radius, double start, double end, const Pen& pen,
                  const Fill& gaps) const {
    if (radius == 0) {
        return;
    }
    const Oval path = Oval::around(centre, radius);
    const Sweep sweep(start, end, path.radius_x);
    Ring(*this, path, pen, gaps, sweep).paint(no_fill);
    if (pen.width > 1 && !sweep.is_whole()) {
        for (const Point tip : {path.point_at(start), path.point_at(end)}) {
            paint_wide_line(*this, tip, tip, pen);
        }
    }
}

} // namespace pano
