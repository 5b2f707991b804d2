// A table of text cells, with header rows and columns that stay put while the rest scrolls.
#pragma once

#include "runtime/widgets/models/grid_cells.hpp"
#include "runtime/widgets/text/edit.hpp"

namespace pano {

class Grid final : public ScrollView, public ScrollBarChoice, private Listener {
public:
    static constexpr const Phrase& wanted = messages::a_grid;

    explicit Grid(Desktop& desktop);

    const GridCells& cells() const { return cells_; }
    const GridAxis& rows() const { return rows_; }
    const GridAxis& columns() const { return columns_; }
    /// For a change, which ends any typing in a cell.
    GridCells& edit_cells();
    GridAxis& edit_rows();
    GridAxis& edit_columns();
    /// Ends the typing only if it is in that cell.
    void write(CellPlace place, TextView text);

    /// The row and the column under a point of the grid, each -1 if there is none.
    CellPlace cell_at(Point point);
    void set_header_colour(Colour colour);
    /// The bars that may appear when they are needed.
    void choose_scroll_bars(ScrollBars bars) override;

    Cursor cursor_at(Point point) const override;
    bool key_down(const KeyAction& action) override;
    void typed(char32_t character) override;

private:
    /// Lies over the current cell while the user types in it.
    class CellField final : public LineField {
    public:
        explicit CellField(Desktop& desktop);

        bool is_tab_stop() const override { return false; }
        void focus_changed(bool has_focus) override;
    };

    /// The rule after a header band, which the user can drag.
    struct Rule {
        bool is_of_column;
        GridAxis::Band band;
    };

    void lay_out() override;
    void scrolled() override;
    void paint_view(const Painter& painter) override;
    void paint_cell(const Painter& painter, const GridAxis::Band& row, const GridAxis::Band& column);
    void press(const MouseAction& action) override;
    void drag(Point to) override;
    bool release(Point at) override;
    void hear(Object& source, Event event) override;

    std::optional<Rule> rule_at(Point point) const;
    std::optional<CellPlace> cell_after_key(const KeyAction& action) const;
    bool obey_typing_key(int key);
    void go_to(CellPlace place);
    void start_typing();
    void stop_typing();

    GridCells cells_;
    GridAxis rows_{24};
    GridAxis columns_{64};
    CellPlace current_{1, 1};
    std::optional<Colour> header_colour_;
    ScrollBars allowed_bars_{.horizontal = true, .vertical = true};
    std::optional<Rule> dragged_rule_;
    /// Of the press that is held on a cell, or 0.
    int cell_clicks_ = 0;
    CellField field_;
    Text text_before_typing_;
};

} // namespace pano
