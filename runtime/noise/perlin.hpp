// Gradient noise. Every corner of the lattice has a slope, picked by a shuffled table, and a point blends
// the heights that the slopes around it would give there. So the noise is 0 on the corners themselves.
#pragma once

#include <array>
#include <cstdint>

namespace pano {

/// A slope in the plane: its height at the offset (dx,dy) from its corner is `x*dx + y*dy + height`.
struct Slope {
    double x = 0;
    double y = 0;
    double height = 0;
};

class Perlin {
public:
    /// Seed 0 gives Ken Perlin's own table. Any other shuffles it, the same way on every platform.
    explicit Perlin(std::uint32_t seed = 0);

    double at(double x) const;
    /// The noise of PANORAMIC's forum programs, to the last bit.
    double at(double x, double y) const;
    /// Improved noise (Perlin, "Improving Noise", 2002).
    double at(double x, double y, double z) const;

    /// Octaves, each at twice the frequency and half the weight of the last, divided by the sum of weights.
    double fbm(double x, double y, int octaves) const;
    double fbm(double x, double y, double z, int octaves) const;

    Slope slope(std::uint32_t i, std::uint32_t j) const;
    /// What the corners (i,j,k) and (i,j,k+1) come to in the horizontal plane that lies `dz` above the first.
    Slope slope(std::uint32_t i, std::uint32_t j, std::uint32_t k, double dz) const;

private:
    /// Two doubles that one instruction handles together, on any 64-bit processor.
    using Pair = double __attribute__((vector_size(16)));

    /// The gradients of a corner and of the one above it, side by side.
    struct Pillar {
        Pair x;
        Pair y;
        Pair z;
    };

    std::uint32_t shuffled(std::uint32_t index) const { return permutation_[index % 256]; }
    const Pillar& pillar(std::uint32_t i, std::uint32_t j, std::uint32_t k) const {
        return pillars_[(shuffled(shuffled(i) + j) + k) % 256];
    }

    std::array<std::uint8_t, 256> permutation_;
    std::array<Pillar, 256> pillars_;
};

/// 1 + 1/2 + 1/4..., with a term for each octave.
constexpr double total_weight(int octaves) {
    return 2 - 2 / static_cast<double>(std::uint64_t{1} << static_cast<unsigned>(octaves));
}

} // namespace pano
