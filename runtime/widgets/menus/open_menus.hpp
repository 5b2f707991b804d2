// A menu while the user is in it. It is the form's popup: a clear sheet over the whole window, on which the
// levels that are open are painted.
#pragma once

#include "runtime/widgets/menus/menu_pane.hpp"

namespace pano {

/// F10, which enters the menu bar and leaves it.
inline constexpr int menu_key = keys::f1 + 9;

class OpenMenus final : public Control {
public:
    explicit OpenMenus(Menu& root);

    /// Shows the root's entries in a box.
    void open_at(Form& form, Point corner);
    /// Enters the form's menu bar, with that entry highlighted.
    void open_bar(Form& form, MenuEntry* entry);
    /// Does what Enter does: opens the highlighted entry, or clicks it.
    void choose_by_key();

    void paint(const Painter& painter) override;
    void mouse_down(const MouseAction& action) override;
    void mouse_move(const MouseAction& action) override;
    void mouse_up(const MouseAction& action) override;
    bool key_down(const KeyAction& action) override;
    void typed(char32_t character) override;
    void popup_closed() override { path_.clear(); }

private:
    struct Hit {
        std::size_t level;
        /// Nothing on a border or a separator.
        MenuEntry* entry;
    };

    void open(Form& form);
    void close();
    /// One per level that is open. Levels that a handler has emptied, hidden or deleted are closed first.
    std::vector<MenuPane> panes();
    std::optional<Hit> hit(Point point);
    Menu& deepest_menu() const;
    bool is_in_bar() const { return !corner_ && path_.size() == 1; }

    void highlight(std::size_t level, MenuEntry* entry);
    void point_at(const Hit& hit);
    void move_highlight(bool backward);
    void move_along_bar(bool backward);
    /// Opens the highlighted entry. False if it has no entries or is disabled.
    bool descend();
    void descend_by_key();
    void choose(MenuEntry& entry);

    Menu& root_;
    /// Of the first box. Without one, the first level is the bar.
    std::optional<Point> corner_;
    /// The highlighted entry of each open level. Each but the last is the parent of the next level.
    std::vector<Weak<MenuEntry>> path_;
};

} // namespace pano
