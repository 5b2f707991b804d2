#include "runtime/widgets/lists/list_view.hpp"

#include "runtime/widgets/parts/look.hpp"

#include <utility>

namespace pano {
namespace {

constexpr Kind list_kind{.name = "list",
                         .type_code = 8,
                         .size = {121, 97},
                         .has_colour = true,
                         .takes_focus = true,
                         .raises_own_click = true};

std::size_t nearest_item(std::int64_t index, std::size_t count) {
    return std::min(static_cast<std::size_t>(std::max<std::int64_t>(index, 0)), count - 1);
}

} // namespace

std::optional<std::size_t> item_after_key(int key, std::optional<std::size_t> from, std::size_t count,
                                          std::int64_t page) {
    if (count == 0) {
        return std::nullopt;
    }
    const std::int64_t index = from ? static_cast<std::int64_t>(*from) : -1;
    const std::int64_t jump = std::max<std::int64_t>(page - 1, 1);
    switch (key) {
    case keys::up:
    case keys::left: return nearest_item(index - 1, count);
    case keys::down:
    case keys::right: return nearest_item(index + 1, count);
    case keys::page_up: return nearest_item(index - jump, count);
    case keys::page_down: return nearest_item(index + jump, count);
    case keys::home: return 0;
    case keys::end: return count - 1;
    default: return std::nullopt;
    }
}

bool ListView::key_down(const KeyAction& action) {
    lay_out();
    const auto index = item_after_key(action.key, highlighted(), shown_items().size(), down.range().page);
    if (!index || action.modifiers.alt) {
        return false;
    }
    choose_by_key(*index);
    return true;
}

void ListView::typed(char32_t character) {
    const ItemList& items = shown_items();
    const std::size_t first = highlighted() ? *highlighted() + 1 : 0;
    for (std::size_t tried = 0; tried < items.size(); ++tried) {
        const std::size_t index = (first + tried) % items.size();
        if (starts_like(items[index], {&character, 1})) {
            return choose_by_key(index);
        }
    }
}

int ListView::row_height() const {
    return std::max(fonts().line_height(font()), 1);
}

void ListView::paint_item(const Painter& painter, std::size_t index, Colour colour) {
    fonts().draw(painter, {2, 0}, shown_items()[index], font(), colour);
}

std::optional<std::size_t> ListView::item_at(Point point) const {
    if (!Rectangle::of(view().size()).contains(point)) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(down.position() + point.y / row_height());
    return index < shown_items().size() ? std::optional(index) : std::nullopt;
}

void ListView::lay_out() {
    const std::int64_t page = std::max(inside().height() / row_height(), 1);
    down.set_range({.last = std::ssize(shown_items()) - page, .page = page});
    show_scroll_bars({.vertical = down.range().last > 0});
    if (std::exchange(reveals_highlight_, false) && highlighted()) {
        down.reveal(static_cast<std::int64_t>(*highlighted()));
    }
}

void ListView::paint_view(const Painter& painter) {
    Rectangle row = Rectangle::of({view().width(), row_height()});
    if (has_focus() && !highlighted()) {
        look::focus_ring(painter, row);
    }
    for (auto index = static_cast<std::size_t>(down.position());
         index < shown_items().size() && row.top < painter.visible().bottom; ++index) {
        const bool is_highlighted = index == highlighted();
        if (is_highlighted) {
            painter.fill(row, is_usable() ? look::selection : look::shadow);
        }
        paint_item(painter.within(row), index, is_highlighted ? look::selected_text : text_colour());
        if (is_highlighted && has_focus()) {
            look::focus_ring(painter, row, look::light);
        }
        row = row.moved({0, row.height()});
    }
}

void ListView::press(const MouseAction& action) {
    const auto index = item_at(action.at);
    press_found_item_ = index.has_value();
    if (index) {
        highlight(*index);
    }
}

void ListView::drag(Point to) {
    if (!shown_items().empty()) {
        const std::int64_t row =
            to.y < 0 ? -1 : std::min<std::int64_t>(to.y / row_height(), down.range().page);
        go_to(nearest_item(down.position() + row, shown_items().size()));
        press_found_item_ = true;
    }
}

bool ListView::release(Point) {
    reveal_highlight();
    return press_found_item_;
}

void ListView::go_to(std::size_t index) {
    highlight(index);
    reveal_highlight();
    invalidate();
}

void ListView::choose_by_key(std::size_t index) {
    const bool is_new = index != highlighted();
    go_to(index);
    if (is_new) {
        report(Event::click);
    }
}

List::List(Desktop& desktop) : ListView(desktop, list_kind), Choices(static_cast<Object&>(*this)) {}

void List::select_item(std::optional<std::size_t> index) {
    set_selected(index);
    reveal_highlight();
}

void List::clear_items() {
    Choices::clear_items();
    down.scroll_to(0);
}

Text List::input_text(std::size_t turn) {
    return turn < item_count() ? Text(item(turn)) : Text();
}

} // namespace pano
