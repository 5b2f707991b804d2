// A text field with a list that drops from it.
#pragma once

#include "runtime/widgets/lists/list_view.hpp"
#include "runtime/widgets/text/edit.hpp"

namespace pano {

class Combo final : public LineField, public Choices, public DropDown {
public:
    explicit Combo(Desktop& desktop);

    void select_item(std::optional<std::size_t> index) override;
    void clear_items() override;
    void drop_down() override;

    void paint(const Painter& painter) override;
    void mouse_down(const MouseAction& action) override;
    bool wheel(int notches, const MouseAction& action) override;
    bool key_down(const KeyAction& action) override;
    void typed(char32_t character) override;

    /// Only choosing an item then changes the text.
    bool is_choice_only = false;

private:
    /// The form's popup while the combo is open.
    class OpenList final : public ListView {
    public:
        explicit OpenList(Combo& combo);

        void open();
        bool is_open();

        void paint(const Painter& painter) override;
        void mouse_down(const MouseAction& action) override;
        void mouse_move(const MouseAction& action) override;
        void mouse_up(const MouseAction& action) override;
        bool key_down(const KeyAction& action) override;
        void typed(char32_t character) override;

    private:
        const ItemList& shown_items() const override { return combo_.items(); }
        std::optional<std::size_t> highlighted() const override;
        void highlight(std::size_t index) override { highlighted_ = index; }
        Rectangle inside() const override { return face().inset(1); }
        bool release(Point at) override;
        void close(std::optional<std::size_t> chosen);

        Combo& combo_;
        std::optional<std::size_t> highlighted_;
        /// The press that opened it is still held, and may be dragged to an item.
        bool is_opening_ = false;
    };

    Rectangle inside() const override;
    Rectangle button() const;
    bool release(Point) override { return false; }
    void text_changed(Author author) override;
    void changed(Property property) override;
    /// The user's choice.
    void choose(std::size_t index);

    OpenList list_;
};

} // namespace pano
