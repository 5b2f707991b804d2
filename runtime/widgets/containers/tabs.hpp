// Pages of controls, of which one is in front, under a strip of titles.
#pragma once

#include "runtime/widgets/parts/look.hpp"
#include "runtime/widgets/widget.hpp"

namespace pano {

class TabContainer;

class Tab final : public Control, public Markable {
public:
    explicit Tab(Desktop& desktop);

    bool is_marked() const override;
    /// Only another tab can take the front from it, so unmarking does nothing.
    void set_marked(bool marked) override;
    bool accepts_parent(Object& parent) override;
    void shortcut() override { set_marked(true); }
    void paint(const Painter& painter) override { painter.fill(face(), colour()); }

private:
    void changed(Property property) override;
    TabContainer* container() const;
};

class TabContainer final : public Control {
public:
    explicit TabContainer(Desktop& desktop);

    const Tab* front() const { return front_; }
    void bring_to_front(Tab& tab);
    /// Finds another front page if that one has gone or is hidden.
    void keep_a_front();

    bool accepts_child(Object& child) override { return child.as<Tab>() != nullptr; }
    Rectangle client_area() const override;
    bool shows_child(const Control& child) const override { return &child == front_; }
    void paint(const Painter& painter) override;
    void mouse_down(const MouseAction& action) override;
    bool key_down(const KeyAction& action) override;

private:
    struct Title {
        Tab* tab;
        Rectangle box;
    };

    void changed(Property property) override;
    void child_added(Object& child) override;
    void child_removed(Object& child) override;

    void fit_pages();
    std::vector<Tab*> visible_tabs() const;
    void turn(bool backward);
    int strip_height() const;
    std::vector<Title> titles() const;
    /// Where titles may show: the whole strip, unless there are too many and arrows take its end.
    Rectangle strip(const std::vector<Title>& titles) const;
    Rectangle arrow(look::Direction direction) const;
    void paint_title(const Painter& painter, const Title& title);

    Tab* front_ = nullptr;
};

} // namespace pano
