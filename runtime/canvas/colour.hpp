// A colour is also a pixel: its four bytes are in the order that windows and image files want.
#pragma once

#include <bit>
#include <cstdint>

namespace pano {

struct alignas(4) Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    /// Below 255 only in sprites, where it lets the scene show through.
    std::uint8_t alpha = 255;

    /// Each component must already be in 0..255.
    static constexpr Colour rgb(int red, int green, int blue) {
        return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green),
                static_cast<std::uint8_t>(blue)};
    }

    constexpr std::uint32_t bits() const { return std::bit_cast<std::uint32_t>(*this); }
    constexpr bool operator==(const Colour& other) const { return bits() == other.bits(); }
};

/// `under` at a weight of 0, `over` at 255.
constexpr Colour mix(Colour under, Colour over, int weight) {
    const auto part = [weight](int from, int to) {
        return static_cast<std::uint8_t>((from * (255 - weight) + to * weight + 127) / 255);
    };
    return {part(under.red, over.red), part(under.green, over.green), part(under.blue, over.blue),
            part(under.alpha, over.alpha)};
}

namespace colours {
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour white{255, 255, 255};
inline constexpr Colour button_face{240, 240, 240};
inline constexpr Colour transparent{0, 0, 0, 0};
} // namespace colours

} // namespace pano
