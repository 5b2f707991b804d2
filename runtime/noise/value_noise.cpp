#include "runtime/noise/value_noise.hpp"

#include "runtime/noise/interpolation.hpp"
#include "runtime/noise/lattice.hpp"

#include <cmath>
#include <numbers>

namespace pano {
namespace {

double cosine_fade(double t) {
    return t == 0 ? 0 : 0.5 * (1 - std::cos(t * std::numbers::pi));
}

} // namespace

void ValueNoise::seed(std::uint32_t seed) {
    for (std::uint32_t& height : heights_) {
        seed = 1664525 * seed + 1013904223;
        height = seed;
    }
}

void ValueNoise::set_detail(int octaves, double falloff) {
    octaves_ = octaves;
    falloff_ = falloff;
}

double ValueNoise::at(double x, double y, double z) const {
    double sum = 0;
    double frequency = 1;
    double weight = 0.5;
    for (int octave = 0; octave < octaves_; ++octave) {
        sum += weight * octave_at(std::abs(x) * frequency, std::abs(y) * frequency, std::abs(z) * frequency);
        frequency *= 2;
        weight *= falloff_;
    }
    return sum;
}

double ValueNoise::octave_at(double x, double y, double z) const {
    constexpr std::uint32_t row = 16;
    constexpr std::uint32_t level = 256;
    const LatticePlace across = place_on_lattice(x);
    const LatticePlace down = place_on_lattice(y);
    const LatticePlace up = place_on_lattice(z);
    const double fade_x = cosine_fade(across.offset);
    const double fade_y = cosine_fade(down.offset);

    const auto height = [&](std::uint32_t corner) { return heights_[corner % heights_.size()] * 0x1p-32; };
    const auto edge = [&](std::uint32_t corner) {
        return interpolate(height(corner), height(corner + 1), fade_x);
    };
    const auto face = [&](std::uint32_t corner) {
        return interpolate(edge(corner), edge(corner + row), fade_y);
    };
    const std::uint32_t first = across.cell + row * down.cell + level * up.cell;
    return interpolate(face(first), face(first + level), cosine_fade(up.offset));
}

} // namespace pano
