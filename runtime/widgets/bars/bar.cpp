#include "runtime/widgets/bars/bar.hpp"

#include "runtime/widgets/parts/look.hpp"

namespace pano {
namespace {

constexpr Kind scroll_bar_kind{.name = "scroll_bar", .type_code = 19, .size = {121, 17}, .takes_focus = true};
constexpr Kind progress_bar_kind{.name = "progress_bar", .type_code = 20, .size = {150, 17}};

} // namespace

void Bar::set_value(std::int64_t value) {
    invalidate();
    if (const int held = within_limits(value); held != value_) {
        value_ = held;
        report(Event::change);
    }
}

void Bar::turn(Orientation orientation) {
    orientation_ = orientation;
    invalidate();
}

int Bar::share_of(int pixels, std::int64_t offset) const {
    return span() == 0 ? 0
                       : static_cast<int>(static_cast<double>(offset) / static_cast<double>(span()) * pixels);
}

void Slider::turn(Orientation orientation) {
    if (orientation != this->orientation()) {
        Bar::turn(orientation);
        set_size({size().height, size().width});
    }
}

bool Slider::key_down(const KeyAction& action) {
    switch (action.key) {
    case keys::left:
    case keys::up: move_by(-1); return true;
    case keys::right:
    case keys::down: move_by(1); return true;
    case keys::page_up: move_by(-page()); return true;
    case keys::page_down: move_by(page()); return true;
    case keys::home: set_value(minimum()); return true;
    case keys::end: set_value(maximum()); return true;
    default: return false;
    }
}

bool Slider::wheel(int notches, const MouseAction&) {
    move_by(-std::int64_t{notches});
    return true;
}

ScrollBar::ScrollBar(Desktop& desktop) : Slider(desktop, scroll_bar_kind, 100) {}

void ScrollBar::turn(Orientation orientation) {
    Slider::turn(orientation);
    scroller_ = Scroller(orientation);
}

void ScrollBar::paint(const Painter& painter) {
    scroller().paint(painter, is_usable());
    if (has_focus()) {
        look::focus_ring(painter, scroller_.thumb().inset(3), look::dark_shadow);
    }
}

void ScrollBar::mouse_down(const MouseAction& action) {
    if (action.button == keys::left_button) {
        scroller().press(action.at);
        follow_scroller();
        wake_after(first_repeat_delay);
    }
}

void ScrollBar::mouse_move(const MouseAction& action) {
    if (scroller_.is_held()) {
        scroller().drag(action.at);
        follow_scroller();
    }
}

void ScrollBar::mouse_up(const MouseAction&) {
    scroller_.release();
    invalidate();
}

void ScrollBar::wake() {
    if (scroller_.is_held()) {
        scroller().repeat();
        follow_scroller();
        wake_after(repeat_delay);
    }
}

Scroller& ScrollBar::scroller() {
    scroller_.place(face());
    scroller_.set_range({.last = span(), .page = page(), .is_proportional = false});
    scroller_.scroll_to(offset());
    return scroller_;
}

ProgressBar::ProgressBar(Desktop& desktop) : Bar(desktop, progress_bar_kind, 100) {}

void ProgressBar::paint(const Painter& painter) {
    painter.fill(face(), look::face);
    look::bevel(painter, face(), look::shadow, look::highlight);
    Rectangle done = face().inset(2);
    if (is_vertical()) {
        done.top = done.bottom - share_of(done.height(), offset());
    } else {
        done.right = done.left + share_of(done.width(), offset());
    }
    painter.fill(done, is_usable() ? look::selection : look::shadow);
}

} // namespace pano
