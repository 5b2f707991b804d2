// What a form or a picture remembers between two drawing commands.
#pragma once

#include "runtime/canvas/painter.hpp"

namespace pano {

struct Canvas {
    Canvas(Size size, Colour colour) : surface(size, colour), fill{colour}, background(colour) {}

    Painter painter() { return Painter(surface); }

    void resize(Size size) { surface.resize(size, background); }
    /// Wipes the drawing and sends text back to the top left. The pen and the fill stay.
    void clear() {
        surface.clear(background);
        print_position = {};
    }
    /// Wipes the drawing with a colour that becomes the background and the fill.
    void repaint(Colour colour) {
        background = fill.colour = colour;
        surface.clear(colour);
    }

    Surface surface;
    Pen pen;
    Fill fill;
    Colour background;
    /// Where `2d_poly_to` starts.
    Point pen_position;
    /// The top left of the next text that `print` draws.
    Point print_position;
};

} // namespace pano
