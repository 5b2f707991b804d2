// A scale of colours, which turns numbers into a picture as the key of a map does.
#pragma once

#include "runtime/canvas/colour.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace pano {

/// What lies between a stop and the next one.
enum class RampStyle : std::uint8_t { blend, band };

struct RampStop {
    /// From 0 to 1.
    double position = 0;
    Colour colour;
    RampStyle style = RampStyle::blend;
};

/// The numbers at positions 0 and 1 of a ramp. Either may be the larger.
struct RampRange {
    double low = 0;
    double high = 1;
};

class ColourRamp {
public:
    /// Replaces any stop at the same position. Fails beyond the limit.
    void add(const RampStop& stop);
    void clear();

    /// Black to white while there is no stop. The first and last stops extend to the ends.
    Colour at(double position) const;

    /// Builds the table that `quickly_at` reads, unless it is up to date.
    void prepare();
    /// The same colour as `at`, for a position from 0 to 1, after `prepare`.
    Colour quickly_at(double position) const {
        const Colour colour = slots_[static_cast<std::uint32_t>(position * slot_count)];
        return colour.alpha != 0 ? colour : at(position);
    }

    /// With none, the ramp stretches from the lowest to the highest value of each array.
    std::optional<RampRange> range;

private:
    static constexpr std::uint32_t slot_count = 16'384;

    std::vector<RampStop> stops_;
    /// The colour of each equal slice of the ramp, or `transparent` where it changes within the slice.
    std::vector<Colour> slots_;
};

} // namespace pano
