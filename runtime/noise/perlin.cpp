#include "runtime/noise/perlin.hpp"

#include "runtime/noise/interpolation.hpp"
#include "runtime/noise/lattice.hpp"

#include <numbers>
#include <utility>

namespace pano {
namespace {

constexpr std::array<std::uint8_t, 256> perlins_permutation{
    151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103, 30,
    69,  142, 8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,  197, 62,
    94,  252, 219, 203, 117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174, 20,  125, 136,
    171, 168, 68,  175, 74,  165, 71,  134, 139, 48,  27,  166, 77,  146, 158, 231, 83,  111, 229, 122,
    60,  211, 133, 230, 220, 105, 92,  41,  55,  46,  245, 40,  244, 102, 143, 54,  65,  25,  63,  161,
    1,   216, 80,  73,  209, 76,  132, 187, 208, 89,  18,  169, 200, 196, 135, 130, 116, 188, 159, 86,
    164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250, 124, 123, 5,   202, 38,  147, 118, 126,
    255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,  182, 189, 28,  42,  223, 183, 170, 213,
    119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101, 155, 167, 43,  172, 9,   129, 22,  39,  253,
    19,  98,  108, 110, 79,  113, 224, 232, 178, 185, 112, 104, 218, 246, 97,  228, 251, 34,  242, 193,
    238, 210, 144, 12,  191, 179, 162, 241, 81,  51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,
    181, 199, 106, 157, 184, 84,  204, 176, 115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,
    222, 114, 67,  29,  24,  72,  243, 141, 128, 195, 78,  66,  215, 61,  156, 180,
};

/// One bit below the nearest double to 1/√2, because that is what `1/sqr(2)` gives a BASIC program.
constexpr double diagonal = 1 / std::numbers::sqrt2;

constexpr std::array<Slope, 8> plane_gradients{{{diagonal, diagonal},
                                                {-diagonal, diagonal},
                                                {diagonal, -diagonal},
                                                {-diagonal, -diagonal},
                                                {1, 0},
                                                {-1, 0},
                                                {0, 1},
                                                {0, -1}}};

/// Towards the middles of a cube's twelve edges. Four come twice, so that four bits choose one.
constexpr std::array<std::array<double, 3>, 16> space_gradients{{{1, 1, 0},
                                                                 {-1, 1, 0},
                                                                 {1, -1, 0},
                                                                 {-1, -1, 0},
                                                                 {1, 0, 1},
                                                                 {-1, 0, 1},
                                                                 {1, 0, -1},
                                                                 {-1, 0, -1},
                                                                 {0, 1, 1},
                                                                 {0, -1, 1},
                                                                 {0, 1, -1},
                                                                 {0, -1, -1},
                                                                 {1, 1, 0},
                                                                 {0, -1, 1},
                                                                 {-1, 1, 0},
                                                                 {0, -1, -1}}};

/// From -2 to 2, which lets the noise reach -1 and 1. Never 0, so that no cell is flat.
double line_gradient(std::uint32_t hash) {
    const double steepness = (hash % 8 + 1) / 4.0;
    return hash % 16 < 8 ? steepness : -steepness;
}

/// Fisher and Yates's shuffle, driven by SplitMix64. std::shuffle differs from one library to the next.
void shuffle(std::array<std::uint8_t, 256>& table, std::uint64_t state) {
    for (std::size_t last = table.size() - 1; last > 0; --last) {
        std::uint64_t bits = state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        std::swap(table[last], table[(bits ^ (bits >> 31U)) % (last + 1)]);
    }
}

double sum_octaves(int octaves, auto noise_at_frequency) {
    double sum = 0;
    double frequency = 1;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * noise_at_frequency(frequency);
        frequency *= 2;
        weight /= 2;
    }
    return sum / total_weight(octaves);
}

} // namespace

Perlin::Perlin(std::uint32_t seed) : permutation_(perlins_permutation) {
    if (seed != 0) {
        shuffle(permutation_, seed);
    }
    for (std::uint32_t index = 0; index < pillars_.size(); ++index) {
        const auto& lower = space_gradients[shuffled(index) % 16];
        const auto& upper = space_gradients[shuffled(index + 1) % 16];
        pillars_[index] = {Pair{lower[0], upper[0]}, Pair{lower[1], upper[1]}, Pair{lower[2], upper[2]}};
    }
}

double Perlin::at(double x) const {
    const auto [i, dx] = place_on_lattice(x);
    return interpolate(line_gradient(shuffled(i)) * dx, line_gradient(shuffled(i + 1)) * (dx - 1),
                       quintic_fade(dx));
}

// Keep this order of operations. Along some lines the noise is 0 but for rounding, and a map that puts its
// coast at 0 shows which way each point was rounded.
double Perlin::at(double x, double y) const {
    const auto [i, dx] = place_on_lattice(x);
    const auto [j, dy] = place_on_lattice(y);
    const auto height = [](const Slope& corner, double across, double down) {
        return corner.x * across + corner.y * down;
    };
    const double blend = cubic_fade(dx);
    const double top = interpolate(height(slope(i, j), dx, dy), height(slope(i + 1, j), dx - 1, dy), blend);
    const double bottom =
        interpolate(height(slope(i, j + 1), dx, dy - 1), height(slope(i + 1, j + 1), dx - 1, dy - 1), blend);
    return interpolate(top, bottom, cubic_fade(dy));
}

// The floor and the ceiling of the cell go through the same steps, so each Pair does both at once.
double Perlin::at(double x, double y, double z) const {
    const auto [i, dx] = place_on_lattice(x);
    const auto [j, dy] = place_on_lattice(y);
    const auto [k, dz] = place_on_lattice(z);
    const Pair up{dz, dz - 1};
    const auto heights = [up](const Pillar& corners, double across, double down) {
        return corners.x * across + corners.y * down + corners.z * up;
    };
    const auto blend = [](Pair from, Pair to, double share) { return from + share * (to - from); };

    const double fade_x = quintic_fade(dx);
    const Pair near =
        blend(heights(pillar(i, j, k), dx, dy), heights(pillar(i + 1, j, k), dx - 1, dy), fade_x);
    const Pair far = blend(heights(pillar(i, j + 1, k), dx, dy - 1),
                           heights(pillar(i + 1, j + 1, k), dx - 1, dy - 1), fade_x);
    const Pair levels = blend(near, far, quintic_fade(dy));
    return interpolate(levels[0], levels[1], quintic_fade(dz));
}

double Perlin::fbm(double x, double y, int octaves) const {
    return sum_octaves(octaves, [&](double frequency) { return at(x * frequency, y * frequency); });
}

double Perlin::fbm(double x, double y, double z, int octaves) const {
    return sum_octaves(octaves,
                       [&](double frequency) { return at(x * frequency, y * frequency, z * frequency); });
}

Slope Perlin::slope(std::uint32_t i, std::uint32_t j) const {
    return plane_gradients[shuffled(i + shuffled(j)) % 8];
}

Slope Perlin::slope(std::uint32_t i, std::uint32_t j, std::uint32_t k, double dz) const {
    const Pillar& corners = pillar(i, j, k);
    const double blend = quintic_fade(dz);
    return {interpolate(corners.x[0], corners.x[1], blend), interpolate(corners.y[0], corners.y[1], blend),
            interpolate(corners.z[0] * dz, corners.z[1] * (dz - 1), blend)};
}

} // namespace pano
