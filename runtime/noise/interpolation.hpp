// The curves from which noise is made.
#pragma once

namespace pano {

constexpr double interpolate(double from, double to, double share) {
    return from + share * (to - from);
}

/// 3t² - 2t³: from 0 to 1, level at both ends.
constexpr double cubic_fade(double t) {
    return 3 * t * t - 2 * t * t * t;
}

/// 6t⁵ - 15t⁴ + 10t³: the same, and with no sudden bend at either end.
constexpr double quintic_fade(double t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

} // namespace pano
