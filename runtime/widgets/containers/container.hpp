// Boxes that hold other controls.
#pragma once

#include "runtime/widgets/widget.hpp"

namespace pano {

/// An outline with its caption set in the top line. Children are placed from its very corner.
class Container : public Control {
public:
    explicit Container(Desktop& desktop);

    void paint(const Painter& painter) override;

protected:
    using Control::Control;
};

class OptionContainer final : public Container {
public:
    explicit OptionContainer(Desktop& desktop);

    bool accepts_child(Object& child) override;
};

/// No outline, and its caption in the middle.
class Panel final : public Control {
public:
    explicit Panel(Desktop& desktop);

    void paint(const Painter& painter) override;
};

} // namespace pano
