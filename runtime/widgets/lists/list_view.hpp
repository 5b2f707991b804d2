// A column of items with one highlighted: a `list`, the open part of a combo, the files of a dialog.
#pragma once

#include "runtime/widgets/lists/item_holder.hpp"
#include "runtime/widgets/parts/scroll_view.hpp"

namespace pano {

/// Where an arrow, a page key, Home or End leads among `count` items. Nothing for another key or no item.
std::optional<std::size_t> item_after_key(int key, std::optional<std::size_t> from, std::size_t count,
                                          std::int64_t page);

class ListView : public ScrollView {
public:
    using ScrollView::ScrollView;

    bool key_down(const KeyAction& action) override;
    /// Goes to the next item that starts with that letter.
    void typed(char32_t character) override;

protected:
    virtual const ItemList& shown_items() const = 0;
    virtual std::optional<std::size_t> highlighted() const = 0;
    virtual void highlight(std::size_t index) = 0;
    virtual int row_height() const;
    /// The painter has its origin at the corner of the row.
    virtual void paint_item(const Painter& painter, std::size_t index, Colour colour);

    void reveal_highlight() { reveals_highlight_ = true; }
    std::optional<std::size_t> item_at(Point point) const;

    void lay_out() override;
    void paint_view(const Painter& painter) override;
    void press(const MouseAction& action) override;
    void drag(Point to) override;
    bool release(Point at) override;

private:
    void go_to(std::size_t index);
    void choose_by_key(std::size_t index);

    bool reveals_highlight_ = false;
    bool press_found_item_ = false;
};

class List : public ListView, public Choices, public PrintTarget, public InputSource {
public:
    explicit List(Desktop& desktop);

    void select_item(std::optional<std::size_t> index) override;
    void clear_items() override;
    void print(TextView text, bool end_line) override { print_item(text, end_line); }
    Text input_text(std::size_t turn) override;

protected:
    const ItemList& shown_items() const override { return items(); }
    std::optional<std::size_t> highlighted() const override { return selected(); }
    void highlight(std::size_t index) override { set_selected(index); }
};

} // namespace pano
