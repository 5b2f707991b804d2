#include "runtime/widgets/containers/container.hpp"

#include "runtime/widgets/buttons/check.hpp"
#include "runtime/widgets/parts/caption.hpp"
#include "runtime/widgets/parts/look.hpp"

namespace pano {
namespace {

constexpr Kind container_kind{.name = "container",
                              .type_code = 23,
                              .size = {185, 105},
                              .has_caption = true,
                              .has_colour = true,
                              .holds_controls = true};
constexpr Kind option_container_kind{
    .name = "container_option", .type_code = 32, .size = {185, 105}, .has_caption = true, .has_colour = true};
constexpr Kind panel_kind{.name = "panel",
                          .type_code = 29,
                          .size = {185, 105},
                          .has_caption = true,
                          .has_colour = true,
                          .holds_controls = true};

} // namespace

Container::Container(Desktop& desktop) : Control(desktop, container_kind) {}

void Container::paint(const Painter& painter) {
    constexpr Point caption_corner{9, 0};
    painter.fill(face(), colour());
    Rectangle outline = face();
    outline.top = fonts().line_height(font()) / 2 - 1;
    look::edge(painter, outline, look::Edge::etched);
    if (const Caption label(*this); !label.size().empty()) {
        painter.fill(Rectangle::at(caption_corner, label.size()).inset(-2, 0), colour());
        label.paint(painter, caption_corner);
    }
}

OptionContainer::OptionContainer(Desktop& desktop) : Container(desktop, option_container_kind) {}

bool OptionContainer::accepts_child(Object& child) {
    return child.as<Option>() != nullptr;
}

Panel::Panel(Desktop& desktop) : Control(desktop, panel_kind) {}

void Panel::paint(const Painter& painter) {
    painter.fill(face(), colour());
    Caption(*this).paint_centred(painter, face());
}

} // namespace pano
