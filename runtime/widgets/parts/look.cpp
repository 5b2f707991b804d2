#include "runtime/widgets/parts/look.hpp"

namespace pano::look {

void bevel(const Painter& painter, const Rectangle& box, Colour top_left, Colour bottom_right) {
    if (box.empty()) {
        return;
    }
    painter.frame(box, bottom_right);
    painter.fill({box.left, box.top, box.right - 1, box.top + 1}, top_left);
    painter.fill({box.left, box.top, box.left + 1, box.bottom - 1}, top_left);
}

void edge(const Painter& painter, const Rectangle& box, Edge edge) {
    const auto two_bevels = [&](Colour outer_top, Colour inner_top, Colour inner_bottom,
                                Colour outer_bottom) {
        bevel(painter, box, outer_top, outer_bottom);
        bevel(painter, box.inset(1), inner_top, inner_bottom);
    };
    switch (edge) {
    case Edge::button: return two_bevels(highlight, light, shadow, dark_shadow);
    case Edge::panel: return two_bevels(light, highlight, shadow, dark_shadow);
    case Edge::sunken: return two_bevels(shadow, dark_shadow, light, highlight);
    case Edge::etched: return two_bevels(shadow, highlight, shadow, highlight);
    case Edge::pressed: return painter.frame(box, shadow);
    }
}

void text_field(const Painter& painter, Size size, Colour colour) {
    painter.fill(Rectangle::of(size), colour);
    edge(painter, Rectangle::of(size), Edge::sunken);
}

void focus_ring(const Painter& painter, const Rectangle& box, Colour colour) {
    const Rectangle shown = box.intersected(painter.visible());
    const auto dot = [&](int x, int y) {
        if (((x ^ y) & 1) != 0) {
            painter.point({x, y}, colour);
        }
    };
    for (int x = shown.left; x < shown.right; ++x) {
        dot(x, box.top);
        dot(x, box.bottom - 1);
    }
    for (int y = shown.top; y < shown.bottom; ++y) {
        dot(box.left, y);
        dot(box.right - 1, y);
    }
}

void arrow(const Painter& painter, const Rectangle& box, Direction direction, Colour colour) {
    const int depth = std::clamp(std::min(box.width(), box.height()) / 4, 3, 8);
    const int base = 2 * depth - 1;
    const bool is_upright = direction == Direction::up || direction == Direction::down;
    const bool tip_first = direction == Direction::up || direction == Direction::left;
    const Painter inside =
        painter.clipped(box).moved(centred(is_upright ? Size{base, depth} : Size{depth, base}, box));
    for (int step = 0; step < depth; ++step) {
        const int margin = tip_first ? depth - 1 - step : step;
        inside.fill(is_upright ? Rectangle{margin, step, base - margin, step + 1}
                               : Rectangle{step, margin, step + 1, base - margin},
                    colour);
    }
}

void arrow_button(const Painter& painter, const Rectangle& box, Direction direction, State state) {
    painter.fill(box, face);
    edge(painter, box, state == State::pressed ? Edge::pressed : Edge::panel);
    if (state != State::normal) {
        arrow(painter, box.moved({1, 1}), direction, state == State::pressed ? colours::black : highlight);
    }
    if (state != State::pressed) {
        arrow(painter, box, direction, state == State::disabled ? shadow : colours::black);
    }
}

void tick(const Painter& painter, Point corner, Colour colour) {
    for (int x = 0; x < 7; ++x) {
        painter.fill(Rectangle::at(corner + Point{x, x < 2 ? x + 2 : 6 - x}, {1, 3}), colour);
    }
}

void glyph(const Painter& painter, Point corner, std::initializer_list<std::string_view> rows, char letter,
           Colour colour) {
    for (const std::string_view row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x] == letter) {
                painter.point(corner + Point{static_cast<int>(x), 0}, colour);
            }
        }
        ++corner.y;
    }
}

} // namespace pano::look
