#include "runtime/canvas/surface.hpp"

#include "runtime/canvas/painter.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/messages/canvas.hpp"

#include <cstring>

namespace pano {

void check_bitmap_size(Size size) {
    if (size.width > limits::bitmap_side || size.height > limits::bitmap_side ||
        static_cast<std::size_t>(size.area()) > limits::bitmap_pixels) {
        fail(messages::bitmap_too_large,
             {size.width, size.height, limits::bitmap_side, limits::bitmap_pixels});
    }
}

Surface::Surface(Size size, Colour colour) : size_{std::max(size.width, 0), std::max(size.height, 0)} {
    check_bitmap_size(size_);
    pixels_.assign(static_cast<std::size_t>(size_.area()), colour);
}

void Surface::clear(Colour colour) {
    Painter(*this).fill(bounds(), colour);
}

void Surface::resize(Size size, Colour colour) {
    if (size != size_) {
        *this = copy(Rectangle::of(size), colour);
    }
}

Surface Surface::copy(const Rectangle& area, Colour outside) const {
    Surface part(area.size(), outside);
    Painter(part).blit(*this, -area.top_left());
    return part;
}

bool Surface::operator==(const Surface& other) const {
    return size_ == other.size_ &&
           (empty() || std::memcmp(bytes(), other.bytes(), pixels().size_bytes()) == 0);
}

} // namespace pano
