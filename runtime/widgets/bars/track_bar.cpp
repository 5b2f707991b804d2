#include "runtime/support/limits.hpp"
#include "runtime/widgets/bars/bar.hpp"
#include "runtime/widgets/parts/look.hpp"

#include <cmath>

namespace pano {
namespace {

constexpr Kind track_bar_kind{.name = "track_bar", .type_code = 16, .size = {150, 45}, .takes_focus = true};
/// From each end of the bar to the centre of the thumb, when it is there.
constexpr int track_margin = 13;
constexpr int thumb_top = 2;
constexpr int half_thumb = 5;

} // namespace

TrackBar::TrackBar(Desktop& desktop) : Slider(desktop, track_bar_kind, 10) {}

void TrackBar::paint(const Painter& painter) {
    painter.fill(face(), colour());
    const int channel_top = thumb_top + (thumb_depth() - half_thumb) / 2 - 2;
    look::edge(painter,
               turned({track_margin - half_thumb, channel_top, length() - track_margin + half_thumb,
                       channel_top + 4}),
               look::Edge::sunken);

    // One mark per value, or per 2, 5, 10... values where they would touch.
    constexpr int closest_marks = 4;
    std::int64_t step = 1;
    for (int turn = 0; step < span() && share_of(travel(), step) < closest_marks; ++turn) {
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    step = std::max(step, span() / limits::bitmap_side);
    const auto mark = [&](std::int64_t at, int depth) {
        painter.fill(turned(Rectangle::at({centre_of(at), thumb_top + thumb_depth() + 2}, {1, depth})),
                     is_usable() ? colours::black : look::shadow);
    };
    for (std::int64_t at = step; at < span(); at += step) {
        mark(at, 3);
    }
    mark(0, 4);
    mark(span(), 4);

    paint_thumb(painter);
    if (has_focus()) {
        look::focus_ring(painter, face());
    }
}

void TrackBar::mouse_down(const MouseAction& action) {
    if (action.button != keys::left_button) {
        return;
    }
    const int along = turned(action.at).x;
    if (const int from_centre = along - centre_of(offset()); std::abs(from_centre) <= half_thumb) {
        grip_ = from_centre;
    } else {
        held_at_ = along;
        step_towards_pointer();
        wake_after(first_repeat_delay);
    }
}

void TrackBar::mouse_move(const MouseAction& action) {
    const int along = saturated_sum(turned(action.at).x, -grip_.value_or(0));
    if (grip_ && along != centre_of(offset())) {
        set_value(value_at(along));
    } else if (held_at_) {
        held_at_ = along;
    }
}

void TrackBar::mouse_up(const MouseAction&) {
    grip_.reset();
    held_at_.reset();
}

void TrackBar::wake() {
    if (held_at_) {
        step_towards_pointer();
        wake_after(2 * repeat_delay);
    }
}

Rectangle TrackBar::turned(const Rectangle& box) const {
    return is_vertical() ? Rectangle{box.top, box.left, box.bottom, box.right} : box;
}

int TrackBar::travel() const {
    return std::max(length() - 2 * track_margin - 1, 1);
}

int TrackBar::centre_of(std::int64_t offset) const {
    return track_margin + share_of(travel(), offset);
}

std::int64_t TrackBar::value_at(int along) const {
    const double share = std::clamp((static_cast<double>(along) - track_margin) / travel(), 0.0, 1.0);
    return minimum() + std::llround(share * static_cast<double>(span()));
}

int TrackBar::thumb_depth() const {
    return std::clamp((is_vertical() ? size().width : size().height) - 8, 12, 21);
}

void TrackBar::paint_thumb(const Painter& painter) const {
    const int centre = centre_of(offset());
    for (int row = 0; row < thumb_depth(); ++row) {
        const int half = std::min(half_thumb, thumb_depth() - 1 - row);
        const int y = thumb_top + row;
        painter.fill(turned({centre - half, y, centre + half, y + 1}),
                     row == 0 ? look::highlight : look::face);
        if (row > 0 && half > 0) {
            painter.point(turned(Point{centre + half - 1, y}), look::shadow);
        }
        painter.point(turned(Point{centre - half, y}), look::highlight);
        painter.point(turned(Point{centre + half, y}), is_usable() ? look::dark_shadow : look::shadow);
    }
}

void TrackBar::step_towards_pointer() {
    move_by(std::clamp(value_at(*held_at_) - value(), -page(), page()));
}

} // namespace pano
