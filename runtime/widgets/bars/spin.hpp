// A field for a whole number, with two arrows. Its text is its value.
#pragma once

#include "runtime/widgets/bars/ranged.hpp"
#include "runtime/widgets/text/edit.hpp"

namespace pano {

class Spin final : public LineField, public Ranged {
public:
    explicit Spin(Desktop& desktop);

    int value() const override;
    void set_value(std::int64_t value) override;

    /// Refuses anything but digits and signs.
    void type(TextView text) override;
    void paint(const Painter& painter) override;
    void mouse_down(const MouseAction& action) override;
    void mouse_up(const MouseAction& action) override;
    bool wheel(int notches, const MouseAction& action) override;
    bool key_down(const KeyAction& action) override;
    void focus_changed(bool has_focus) override;
    void wake() override;

private:
    Rectangle inside() const override;
    /// The arrow that adds 1, or -1.
    Rectangle arrow(int step) const;
    int limited(std::int64_t value) const;
    void step_by(int step);

    int held_step_ = 0;
};

} // namespace pano
