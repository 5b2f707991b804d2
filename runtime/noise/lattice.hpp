// Where a coordinate falls on the grid of whole numbers that underlies every noise.
#pragma once

#include <cmath>
#include <cstdint>

namespace pano {

struct LatticePlace {
    /// The coordinate rounded down, modulo 2³². Each noise keeps as many low bits as its table needs.
    std::uint32_t cell = 0;
    /// From 0 to 1 across the cell.
    double offset = 0;
};

/// Takes any double. Beyond 2⁶², each is a whole number with its low bits clear, so they all fall on the
/// origin; infinities follow them.
inline LatticePlace place_on_lattice(double coordinate) {
    if (!(std::abs(coordinate) < 0x1p62)) [[unlikely]] {
        return {};
    }
    // Before SSE4.1, std::floor is several times slower than this.
    auto whole = static_cast<std::int64_t>(coordinate);
    if (coordinate < 0 && static_cast<double>(whole) != coordinate) {
        --whole;
    }
    return {static_cast<std::uint32_t>(whole), coordinate - static_cast<double>(whole)};
}

} // namespace pano
