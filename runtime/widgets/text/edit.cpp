#include "runtime/widgets/text/edit.hpp"

namespace pano {
namespace {

constexpr Kind edit_kind{.name = "edit",
                         .type_code = 3,
                         .size = {121, 21},
                         .has_colour = true,
                         .takes_focus = true,
                         .raises_own_click = true};

} // namespace

void LineField::print(TextView text, bool end_line) {
    if (line_is_open_) {
        replace({editor().end(), editor().end()}, text);
    } else {
        set_text(text);
    }
    line_is_open_ = !end_line;
}

void LineField::focus_changed(bool has_focus) {
    // A program that selects a part and then gives the focus means that part to stay selected.
    if (has_focus && !is_placed_by_program()) {
        select_everything();
    }
}

void LineField::changed(Property property) {
    constexpr int edges_and_margins = 8;
    if (property == Property::font && font().points > FontStyle{}.points) {
        set_size({size().width, std::max(size().height, fonts().line_height(font()) + edges_and_margins)});
    }
}

Edit::Edit(Desktop& desktop) : LineField(desktop, edit_kind) {}

} // namespace pano
