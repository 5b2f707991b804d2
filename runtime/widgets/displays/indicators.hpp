// Small things that only show: a shape, a lamp and a digit.
#pragma once

#include "runtime/widgets/widget.hpp"

namespace pano {

class Shape final : public Control {
public:
    static constexpr const Phrase& wanted = messages::a_shape;

    enum class Corners : std::uint8_t { sharp, rounded, elliptic };
    enum class Sides : std::uint8_t { free, equal };

    explicit Shape(Desktop& desktop);

    void set_figure(Corners corners, Sides sides);
    void paint(const Painter& painter) override;

private:
    Corners corners_ = Corners::elliptic;
    Sides sides_ = Sides::equal;
};

class Led final : public Control, public Markable {
public:
    explicit Led(Desktop& desktop);

    bool is_marked() const override { return is_lit_; }
    void set_marked(bool marked) override;
    void paint(const Painter& painter) override;

private:
    bool is_lit_ = false;
};

/// Seven segments and a point, which show the first character of its caption.
class Digit final : public Control {
public:
    explicit Digit(Desktop& desktop);

    void paint(const Painter& painter) override;
};

} // namespace pano
