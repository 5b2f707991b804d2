// The menu that a right click opens on a text field.
#pragma once

#include "runtime/widgets/menus/menu.hpp"
#include "runtime/widgets/menus/open_menus.hpp"

#include <deque>

namespace pano {

class TextField;

class TextMenu final : private Listener {
public:
    explicit TextMenu(TextField& field);

    /// False if the program has its own use for a right click there.
    static bool serves(TextField& field);
    /// The point is inside the field.
    void open_at(Point point);

private:
    MenuEntry& add(const Phrase& caption);
    MenuEntry& add(TextView caption);
    void hear(Object& source, Event event) override;

    TextField& field_;
    MenuEntry root_;
    std::deque<MenuEntry> entries_;
    MenuEntry* undo_;
    MenuEntry* cut_;
    MenuEntry* copy_;
    MenuEntry* paste_;
    MenuEntry* delete_;
    OpenMenus open_menus_;
};

} // namespace pano
