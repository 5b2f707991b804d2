// Widgets that act when they are pressed and released.
#pragma once

#include "runtime/widgets/widget.hpp"

namespace pano {

/// Follows a press of the mouse or of the space bar. Sliding off before the release cancels it.
class Pressable : public Widget {
public:
    using Widget::Widget;

    /// What a complete press does.
    virtual void activate() = 0;

    void mouse_down(const MouseAction& action) override;
    void mouse_move(const MouseAction& action) override;
    void mouse_up(const MouseAction& action) override;
    bool key_down(const KeyAction& action) override;
    void key_up(const KeyAction& action) override;
    void focus_changed(bool has_focus) override;
    void shortcut() override;

protected:
    bool is_pressed() const { return is_pressed_; }

private:
    enum class Holder : std::uint8_t { none, mouse, key };

    void hold(Holder holder, bool pressed);

    Holder holder_ = Holder::none;
    bool is_pressed_ = false;
};

class Button : public Pressable {
public:
    explicit Button(Desktop& desktop);

    void activate() override { report(Event::click); }
    void paint(const Painter& painter) override;
    bool key_down(const KeyAction& action) override;

    /// In a dialog, the one that Enter presses unless another has the focus.
    bool is_default = false;

protected:
    using Pressable::Pressable;

    virtual void paint_label(const Painter& painter);

private:
    bool answers_enter();
};

/// A button that stays down, with a caption for each state.
class Switch final : public Pressable, public Markable {
public:
    explicit Switch(Desktop& desktop);

    bool is_marked() const override { return is_on_; }
    void set_marked(bool marked) override;
    void activate() override;
    void paint(const Painter& painter) override;

private:
    TextView current_caption() const;

    bool is_on_ = false;
};

} // namespace pano
