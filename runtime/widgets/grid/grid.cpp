#include "runtime/widgets/grid/grid.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/widgets/parts/look.hpp"

#include <utility>

namespace pano {
namespace {

constexpr Kind grid_kind{.name = "grid",
                         .type_code = 22,
                         .size = {320, 120},
                         .has_colour = true,
                         .takes_focus = true,
                         .raises_own_click = true};
constexpr Kind cell_field_kind{.name = "grid", .takes_focus = true, .raises_own_click = true};
constexpr Colour grid_rule{192, 192, 192};

int body_band(const GridAxis& axis, std::int64_t index) {
    return std::clamp(saturated(index), axis.headers(), axis.count() - 1);
}

bool overflows(const GridAxis& axis, int pixels) {
    return axis.first_to_show(axis.count() - 1, pixels) > axis.headers();
}

void follow_axis(Scroller& scroller, GridAxis& axis, int pixels) {
    axis.scroll_to(axis.first_scrolled(), pixels);
    const int last_first = axis.first_to_show(axis.count() - 1, pixels);
    scroller.set_range({.last = last_first - axis.headers(), .page = axis.count() - last_first});
    scroller.scroll_to(axis.first_scrolled() - axis.headers());
}

/// A drag beyond the cells that show leads one band further.
int band_towards(const GridAxis& axis, int pixel, int pixels) {
    const auto band = axis.band_at(std::clamp(pixel, 0, std::max(pixels - 1, 0)), pixels);
    if (!band) {
        return axis.count() - 1;
    }
    if (pixel < 0 || band->index < axis.headers()) {
        return axis.first_scrolled() - 1;
    }
    return pixel >= pixels ? band->index + 1 : band->index;
}

} // namespace

Grid::CellField::CellField(Desktop& desktop) : LineField(desktop, cell_field_kind) {
    set_visible(false);
}

void Grid::CellField::focus_changed(bool has_focus) {
    set_visible(has_focus);
}

Grid::Grid(Desktop& desktop) : ScrollView(desktop, grid_kind), field_(desktop) {
    field_.set_parent(this);
    field_.listener = this;
}

GridCells& Grid::edit_cells() {
    stop_typing();
    return cells_;
}

GridAxis& Grid::edit_rows() {
    stop_typing();
    return rows_;
}

GridAxis& Grid::edit_columns() {
    stop_typing();
    return columns_;
}

void Grid::write(CellPlace place, TextView text) {
    if (place == current_ && text != cells_.read(place)) {
        stop_typing();
    }
    cells_.write(place, text);
    invalidate();
}

CellPlace Grid::cell_at(Point point) {
    lay_out();
    const auto band_under = [](const GridAxis& axis, int pixel) {
        const int inside = std::max(pixel, look::edge_width) - look::edge_width;
        const auto band = pixel < 0 ? std::nullopt : axis.band_at(inside, inside + 1);
        return band ? band->index : -1;
    };
    return {band_under(rows_, point.y), band_under(columns_, point.x)};
}

void Grid::set_header_colour(Colour colour) {
    header_colour_ = colour;
    invalidate();
}

void Grid::choose_scroll_bars(ScrollBars bars) {
    allowed_bars_ = bars;
    invalidate();
}

Cursor Grid::cursor_at(Point point) const {
    const std::optional<Rule> rule = dragged_rule_ ? dragged_rule_ : rule_at(point - view().top_left());
    if (!rule) {
        return Cursor::arrow;
    }
    return rule->is_of_column ? Cursor::resize_across : Cursor::resize_down;
}

bool Grid::key_down(const KeyAction& action) {
    lay_out();
    if (action.modifiers.alt) {
        return false;
    }
    const std::optional<CellPlace> place = cell_after_key(action);
    if (!place) {
        return obey_typing_key(action.key);
    }
    const CellPlace before = current_;
    go_to(*place);
    if (current_ != before) {
        report(Event::click);
    }
    return true;
}

void Grid::typed(char32_t character) {
    start_typing();
    field_.typed(character);
}

void Grid::lay_out() {
    // A bar takes room, which may call for the other one.
    ScrollBars bars;
    for (int pass = 0; pass < 3; ++pass) {
        show_scroll_bars(bars);
        bars = {.horizontal = allowed_bars_.horizontal && overflows(columns_, view().width()),
                .vertical = allowed_bars_.vertical && overflows(rows_, view().height())};
    }
    follow_axis(across, columns_, view().width());
    follow_axis(down, rows_, view().height());
    current_ = {body_band(rows_, current_.row), body_band(columns_, current_.column)};
}

void Grid::scrolled() {
    stop_typing();
    columns_.scroll_to(columns_.headers() + saturated(across.position()), view().width());
    rows_.scroll_to(rows_.headers() + saturated(down.position()), view().height());
}

void Grid::paint_view(const Painter& painter) {
    const std::vector<GridAxis::Band> columns = columns_.shown(painter.visible().right);
    for (const GridAxis::Band& row : rows_.shown(painter.visible().bottom)) {
        for (const GridAxis::Band& column : columns) {
            paint_cell(painter, row, column);
        }
    }
}

void Grid::paint_cell(const Painter& painter, const GridAxis::Band& row, const GridAxis::Band& column) {
    const CellPlace place{row.index, column.index};
    const Rectangle box{column.start, row.start, column.end(), row.end()};
    const bool is_header = row.index < rows_.headers() || column.index < columns_.headers();
    const Colour rule = is_header ? look::dark_shadow : grid_rule;
    painter.fill({box.right, box.top, box.right + 1, box.bottom + 1}, rule);
    painter.fill({box.left, box.bottom, box.right, box.bottom + 1}, rule);
    if (is_header) {
        painter.fill(box, header_colour_.value_or(look::face));
        look::bevel(painter, box, look::highlight, look::shadow);
    }
    // The current cell is marked only for the keyboard: many grids are boards or reports.
    const bool is_current = place == current_ && has_focus();
    if (is_current) {
        painter.fill(box, look::selection);
        look::focus_ring(painter, box, look::light);
    }
    if (const TextView text = cells_.read(place); !text.empty()) {
        const int top = std::max((box.height() - fonts().line_height(font())) / 2, 0);
        fonts().draw(painter.within(box), {3, top}, text, font(),
                     is_current ? look::selected_text : text_colour());
    }
}

void Grid::press(const MouseAction& action) {
    stop_typing();
    dragged_rule_ = rule_at(action.at);
    const CellPlace place = cell_at(action.at + view().top_left());
    const bool is_on_body = place.row >= rows_.headers() && place.column >= columns_.headers();
    cell_clicks_ = is_on_body && !dragged_rule_ ? action.clicks : 0;
    if (cell_clicks_ > 0) {
        // It is not scrolled into view, or the program would find another cell under the pointer.
        current_ = place;
    }
}

void Grid::drag(Point to) {
    if (dragged_rule_) {
        constexpr int smallest_band = 5;
        const int pixel = dragged_rule_->is_of_column ? to.x : to.y;
        (dragged_rule_->is_of_column ? columns_ : rows_)
            .set_size(dragged_rule_->band.index, std::clamp(saturated_sum(pixel, -dragged_rule_->band.start),
                                                            smallest_band, limits::bitmap_side));
    } else if (cell_clicks_ > 0) {
        const CellPlace place{band_towards(rows_, to.y, view().height()),
                              band_towards(columns_, to.x, view().width())};
        if (place != current_) {
            go_to(place);
        }
    }
}

bool Grid::release(Point) {
    dragged_rule_.reset();
    if (cell_clicks_ == 2 && !handler(Event::double_click) && !handler(Event::click)) {
        start_typing();
    }
    return std::exchange(cell_clicks_, 0) > 0;
}

void Grid::hear(Object&, Event event) {
    if (event == Event::change && field_.is_visible()) {
        cells_.write(current_, field_.text());
        report(Event::change);
    }
}

std::optional<Grid::Rule> Grid::rule_at(Point point) const {
    constexpr int reach = 3;
    for (const bool is_of_column : {true, false}) {
        const GridAxis& axis = is_of_column ? columns_ : rows_;
        const GridAxis& other = is_of_column ? rows_ : columns_;
        const int along = is_of_column ? point.x : point.y;
        const int aside = is_of_column ? point.y : point.x;
        const auto header = other.band_at(aside, aside + 1);
        if (!axis.is_user_sizable || !header || header->index >= std::max(other.headers(), 1)) {
            continue;
        }
        for (const GridAxis::Band& band : axis.shown(along + 1)) {
            if (std::abs(band.end() - along) <= reach) {
                return Rule{is_of_column, band};
            }
        }
    }
    return std::nullopt;
}

std::optional<CellPlace> Grid::cell_after_key(const KeyAction& action) const {
    const auto [row, column] = current_;
    const int page = saturated(down.range().page);
    switch (action.key) {
    case keys::left: return CellPlace{row, column - 1};
    case keys::right: return CellPlace{row, column + 1};
    case keys::up: return CellPlace{row - 1, column};
    case keys::down: return CellPlace{row + 1, column};
    case keys::page_up: return CellPlace{row - page, column};
    case keys::page_down: return CellPlace{row + page, column};
    case keys::home: return CellPlace{action.modifiers.control ? 0 : row, 0};
    case keys::end: return CellPlace{action.modifiers.control ? rows_.count() : row, columns_.count()};
    default: return std::nullopt;
    }
}

bool Grid::obey_typing_key(int key) {
    constexpr int f2 = keys::f1 + 1;
    if (field_.is_visible()) {
        if (key == keys::escape) {
            field_.set_text(text_before_typing_);
        }
        if (key == keys::escape || key == keys::enter || key == keys::tab) {
            stop_typing();
        }
        return key == keys::escape || key == keys::enter;
    }
    const bool erases = key == keys::backspace || key == keys::forward_delete;
    if (!erases && key != keys::enter && key != f2) {
        return false;
    }
    start_typing();
    if (erases) {
        field_.type({});
    }
    return true;
}

void Grid::go_to(CellPlace place) {
    stop_typing();
    current_ = {body_band(rows_, place.row), body_band(columns_, place.column)};
    rows_.reveal(current_.row, view().height());
    columns_.reveal(current_.column, view().width());
}

void Grid::start_typing() {
    lay_out();
    go_to(current_);
    const auto band_of = [](const GridAxis& axis, int index, int pixels) {
        const std::vector<GridAxis::Band> bands = axis.shown(pixels);
        const auto band = std::ranges::find(bands, index, &GridAxis::Band::index);
        return band == bands.end() ? GridAxis::Band{} : *band;
    };
    const GridAxis::Band row = band_of(rows_, current_.row, view().height());
    const GridAxis::Band column = band_of(columns_, current_.column, view().width());
    const Rectangle cell =
        Rectangle{column.start, row.start, column.end(), row.end()}.moved(view().top_left());
    text_before_typing_ = cells_.read(current_);
    field_.set_text(text_before_typing_);
    field_.select_everything();
    field_.set_bounds(cell.inset(-1).intersected(view()));
    field_.set_visible(true);
    field_.take_focus();
}

void Grid::stop_typing() {
    if (field_.is_visible() && field_.has_focus()) {
        take_focus();
    }
    field_.set_visible(false);
    invalidate();
}

} // namespace pano
