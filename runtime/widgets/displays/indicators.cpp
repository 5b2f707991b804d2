#include "runtime/widgets/displays/indicators.hpp"

#include "runtime/widgets/parts/look.hpp"

namespace pano {
namespace {

constexpr Kind shape_kind{.name = "shape", .type_code = 35, .size = {65, 65}, .has_colour = true};
constexpr Kind led_kind{.name = "led1", .type_code = 38, .size = {22, 22}, .has_colour = true};
constexpr Kind digit_kind{
    .name = "digit1", .type_code = 39, .size = {50, 80}, .has_caption = true, .has_colour = true};

Rectangle largest_square_in(const Rectangle& box) {
    const int side = std::min(box.width(), box.height());
    return Rectangle::at(look::centred({side, side}, box), {side, side});
}

/// A cross of two rectangles, with a quarter of a disc in each corner.
void paint_rounded(const Painter& painter, const Rectangle& box, const Fill& fill) {
    const int radius = std::min(box.width(), box.height()) / 8;
    painter.clipped(box.inset(radius, 0)).rectangle(box, {}, fill);
    painter.clipped(box.inset(0, radius)).rectangle(box, {}, fill);
    const Rectangle centres = box.inset(radius);
    for (const bool is_left : {true, false}) {
        for (const bool is_top : {true, false}) {
            const Point centre{is_left ? centres.left : centres.right, is_top ? centres.top : centres.bottom};
            const Point corner{is_left ? box.left : box.right, is_top ? box.top : box.bottom};
            painter.clipped(Rectangle::between(centre, corner))
                .ellipse(Rectangle::at(centre, {}).inset(-radius), {}, fill);
        }
    }
}

/// By their usual letters: a is the top one, then clockwise to f, and g is the middle one.
std::string_view lit_segments(char32_t character) {
    constexpr TextView characters = U"0123456789abcdef-";
    constexpr std::array<std::string_view, characters.size()> segments{
        "abcdef", "bc",     "abdeg", "abcdg", "bcfg",  "acdfg", "acdefg", "abc", "abcdefg",
        "abcdfg", "abcefg", "cdefg", "adef",  "bcdeg", "adefg", "aefg",   "g"};
    const std::size_t index = characters.find(to_lower(character));
    return index == TextView::npos ? "" : segments[index];
}

/// A bar between two joints, pointed at both ends. It runs down or to the right.
void paint_segment(const Painter& painter, Point from, Point to, int half_width, Colour colour) {
    for (int side = -half_width; side <= half_width; ++side) {
        const int gap = std::abs(side) + 1;
        painter.fill(from.x == to.x
                         ? Rectangle{from.x + side, from.y + gap, from.x + side + 1, to.y - gap + 1}
                         : Rectangle{from.x + gap, from.y + side, to.x - gap + 1, from.y + side + 1},
                     colour);
    }
}

} // namespace

Shape::Shape(Desktop& desktop) : Control(desktop, shape_kind, Layer::under) {}

void Shape::set_figure(Corners corners, Sides sides) {
    corners_ = corners;
    sides_ = sides;
    invalidate();
}

void Shape::paint(const Painter& painter) {
    const Rectangle box = sides_ == Sides::equal ? largest_square_in(face()) : face();
    const Fill fill{own_colour().value_or(colours::white)};
    switch (corners_) {
    case Corners::sharp: return painter.rectangle(box, {}, fill);
    case Corners::rounded: return paint_rounded(painter, box, fill);
    case Corners::elliptic: return painter.ellipse(box, {}, fill);
    }
}

Led::Led(Desktop& desktop) : Control(desktop, led_kind, Layer::under) {}

void Led::set_marked(bool marked) {
    is_lit_ = marked;
    invalidate();
}

void Led::paint(const Painter& painter) {
    const Rectangle box = largest_square_in(face());
    const Colour glow = look::lamp(own_colour(), is_lit_);
    const Colour glint = mix(glow, colours::white, is_lit_ ? 200 : 70);
    const int quarter = box.width() / 4;
    painter.ellipse(box, {look::shadow}, {look::light});
    painter.ellipse(box.inset(box.width() / 10), {look::dark_shadow}, {glow});
    painter.ellipse(
        Rectangle::at(box.top_left() + Point{quarter + 1, quarter + 1}, {quarter - 1, quarter - 1}), {glint},
        {glint});
}

Digit::Digit(Desktop& desktop) : Control(desktop, digit_kind) {}

void Digit::paint(const Painter& painter) {
    const int half_width = std::clamp(std::min(size().width / 16, size().height / 24), 1, 500);
    const Rectangle joints = face().inset(size().width / 5, size().height / 9).moved({-half_width, 0});
    const Point middle_left{joints.left, joints.centre().y};
    const Point middle_right{joints.right, joints.centre().y};
    const Point top_right{joints.right, joints.top};
    const Point bottom_left{joints.left, joints.bottom};
    const Point bottom_right{joints.right, joints.bottom};
    const std::array<std::pair<Point, Point>, 7> segments{{{joints.top_left(), top_right},
                                                           {top_right, middle_right},
                                                           {middle_right, bottom_right},
                                                           {bottom_left, bottom_right},
                                                           {middle_left, bottom_left},
                                                           {joints.top_left(), middle_left},
                                                           {middle_left, middle_right}}};

    const Colour lit = look::lamp(own_colour(), true);
    const Colour unlit = mix(colours::black, lit, 32);
    const std::string_view shown = caption().empty() ? "" : lit_segments(caption().front());
    painter.fill(face(), colours::black);
    char letter = 'a';
    for (const auto& [from, to] : segments) {
        paint_segment(painter, from, to, half_width,
                      shown.find(letter++) == std::string_view::npos ? unlit : lit);
    }
    painter.fill(
        Rectangle::at(bottom_right + Point{half_width + 1, 1 - half_width}, {2 * half_width, 2 * half_width}),
        caption().find_first_of(U".,") == Text::npos ? unlit : lit);
}

} // namespace pano
