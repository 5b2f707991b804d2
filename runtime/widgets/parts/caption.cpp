#include "runtime/widgets/parts/caption.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/widgets/models/text_editor.hpp"
#include "runtime/widgets/parts/look.hpp"

namespace pano {

Caption::Caption(Fonts& fonts, FontStyle font, TextView text) : fonts_(fonts), font_(std::move(font)) {
    if (text.empty()) {
        return;
    }
    // It is measured for every frame, and no screen could show more.
    for (const TextView written : split_at_line_ends(text.substr(0, limits::caption_shown))) {
        Line& line = lines_.emplace_back();
        for (std::size_t at = 0; at < written.size(); ++at) {
            if (written[at] == U'&' && at + 1 < written.size() && written[++at] != U'&') {
                line.underlined = line.text.size();
            }
            line.text += written[at] == U'\t' ? U' ' : written[at];
        }
        line.width = fonts_.width(line.text, font_);
        size_ = {std::max(size_.width, line.width), saturated_sum(size_.height, fonts_.line_height(font_))};
    }
}

Caption::Caption(const Control& control, TextView text) : Caption(control.fonts(), control.font(), text) {
    is_greyed = !control.is_usable();
}

void Caption::paint(const Painter& painter, Point corner, Alignment alignment) const {
    if (is_greyed) {
        paint_in(look::highlight, painter, corner + Point{1, 1}, alignment);
    }
    paint_in(is_greyed ? look::shadow : font_.colour, painter, corner, alignment);
}

void Caption::paint_centred(const Painter& painter, const Rectangle& box) const {
    paint(painter, look::centred(size_, box), Alignment::centre);
}

void Caption::paint_in(Colour colour, const Painter& painter, Point corner, Alignment alignment) const {
    for (const Line& line : lines_) {
        const Point start =
            corner + Point{alignment == Alignment::centre ? (size_.width - line.width) / 2 : 0, 0};
        fonts_.draw(painter, start, line.text, font_, colour);
        if (line.underlined != Text::npos) {
            const Point under{fonts_.width(TextView(line.text).substr(0, line.underlined), font_),
                              fonts_.ascent(font_) + 1};
            painter.fill(Rectangle::at(start + under, {fonts_.advance(line.text[line.underlined], font_), 1}),
                         colour);
        }
        corner = corner + Point{0, fonts_.line_height(font_)};
    }
}

} // namespace pano
