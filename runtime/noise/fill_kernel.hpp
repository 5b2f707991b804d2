// The innermost loop of fill.cpp, compiled once for each instruction set.
#pragma once

#include "runtime/noise/fill.hpp"

#include <cstdint>
#include <span>

namespace pano {

/// Where a column of points crosses a horizontal line of the lattice: the two corners on either side,
/// blended. It gives a point `dy` below the line the height `height + slope*dy`.
struct Crossing {
    double height = 0;
    double slope = 0;
};

/// Consecutive points of a column that lie in one cell.
struct CellRun {
    /// One past its last point. It starts where the run before it ends.
    std::uint32_t end = 0;
    /// The index of the crossing above it. The one below it comes next.
    std::uint32_t above = 0;
};

/// One octave of one column of points.
struct OctaveColumn {
    std::span<const CellRun> runs;
    const Crossing* crossings = nullptr;
    /// For each point, its offset in its cell, and the fade of that offset.
    const double* offsets = nullptr;
    const double* fades = nullptr;
};

/// Sets `after[j]` to `before[j]` plus the noise at point j. The two must not overlap.
using FillKernel = void (*)(const OctaveColumn& column, const double* before, double* after);

FillKernel fill_kernel(InstructionSet instructions);

} // namespace pano
