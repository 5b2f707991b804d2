// The `noise` of Processing and p5.js. Despite its fame as Perlin noise it is value noise: each corner of
// the lattice has a random height rather than a slope.
#pragma once

#include <array>
#include <cstdint>

namespace pano {

class ValueNoise {
public:
    ValueNoise() { seed(0); }

    void seed(std::uint32_t seed);
    /// The first octave weighs 0.5, and each next one `falloff` times the last.
    void set_detail(int octaves, double falloff);
    double falloff() const { return falloff_; }

    /// Coordinates lose their sign, and the sum of the octaves is not normalised.
    double at(double x, double y = 0, double z = 0) const;

private:
    double octave_at(double x, double y, double z) const;

    /// In units of 2⁻³².
    std::array<std::uint32_t, 4096> heights_;
    int octaves_ = 4;
    double falloff_ = 0.5;
};

} // namespace pano
