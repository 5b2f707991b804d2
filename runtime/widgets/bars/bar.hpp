// The scroll bar, the track bar and the progress bar.
#pragma once

#include "runtime/widgets/bars/ranged.hpp"
#include "runtime/widgets/parts/scroller.hpp"
#include "runtime/widgets/widget.hpp"

namespace pano {

class Bar : public Widget, public Ranged {
public:
    static constexpr const Phrase& wanted = messages::a_bar;

    Bar(Desktop& desktop, const Kind& kind, int maximum) : Widget(desktop, kind), Ranged(maximum) {}

    int value() const override { return value_; }
    void set_value(std::int64_t value) override;
    virtual void turn(Orientation orientation);

protected:
    Orientation orientation() const { return orientation_; }
    bool is_vertical() const { return orientation_ == Orientation::vertical; }
    int length() const { return is_vertical() ? size().height : size().width; }
    /// How far the value is above the minimum.
    std::int64_t offset() const { return std::min(std::int64_t{value_} - minimum(), span()); }
    /// The part of a distance that an offset stands for.
    int share_of(int pixels, std::int64_t offset) const;

private:
    int value_ = 0;
    Orientation orientation_ = Orientation::horizontal;
};

/// A bar that the user can move.
class Slider : public Bar {
public:
    using Bar::Bar;

    /// Swaps the width and the height.
    void turn(Orientation orientation) override;
    bool key_down(const KeyAction& action) override;
    bool wheel(int notches, const MouseAction& action) override;

protected:
    std::int64_t page() const { return std::max<std::int64_t>(span() / 10, 1); }
    void move_by(std::int64_t distance) { set_value(value() + distance); }
};

class ScrollBar final : public Slider {
public:
    explicit ScrollBar(Desktop& desktop);

    void turn(Orientation orientation) override;
    void paint(const Painter& painter) override;
    void mouse_down(const MouseAction& action) override;
    void mouse_move(const MouseAction& action) override;
    void mouse_up(const MouseAction& action) override;
    void wake() override;

private:
    /// Brings the scroller up to date with what the program has set.
    Scroller& scroller();
    void follow_scroller() { set_value(minimum() + scroller_.position()); }

    Scroller scroller_{Orientation::horizontal};
};

class TrackBar final : public Slider {
public:
    explicit TrackBar(Desktop& desktop);

    void paint(const Painter& painter) override;
    void mouse_down(const MouseAction& action) override;
    void mouse_move(const MouseAction& action) override;
    void mouse_up(const MouseAction& action) override;
    void wake() override;

private:
    // Places are worked out for a horizontal bar, then turned.
    Point turned(Point point) const { return is_vertical() ? Point{point.y, point.x} : point; }
    Rectangle turned(const Rectangle& box) const;
    int travel() const;
    int centre_of(std::int64_t offset) const;
    std::int64_t value_at(int along) const;
    int thumb_depth() const;
    void paint_thumb(const Painter& painter) const;
    void step_towards_pointer();

    /// Where the thumb was taken, from its centre.
    std::optional<int> grip_;
    /// Where the track is held.
    std::optional<int> held_at_;
};

class ProgressBar final : public Bar {
public:
    explicit ProgressBar(Desktop& desktop);

    void paint(const Painter& painter) override;
};

} // namespace pano
