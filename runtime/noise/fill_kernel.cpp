// Highway includes this file once for each instruction set, so it cannot be part of a unity build.
//
// Only Highway's headers are used. Its library calibrates a timer as it loads, which would add 5 ms to the
// start of every program, and all that we would want from it is the choice made in best_instruction_set.
#include "runtime/noise/fill_kernel.hpp"

// Without its library, Highway cannot report a failed assertion.
#define HWY_IS_DEBUG_BUILD 0
#if defined(__x86_64__) && !defined(__SSSE3__)
// SSE4 adds nothing that the loop uses, and with AVX2 it already waits for memory.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/noise/fill_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pano::HWY_NAMESPACE { // NOLINT(readability-identifier-naming): Highway names it.

namespace hn = hwy::HWY_NAMESPACE;

/// Covers points `first` to `end` in whole vectors, so it may write a few more, and says where it stopped.
/// Nothing is fused into a multiply-add, so that every instruction set rounds alike.
template <class Tag>
HWY_INLINE std::size_t add_cell(Tag tag, const OctaveColumn& column, const Crossing* above, std::size_t first,
                                std::size_t end, const double* before, double* after) {
    const auto upper_height = hn::Set(tag, above[0].height);
    const auto upper_slope = hn::Set(tag, above[0].slope);
    const auto gap_height = hn::Set(tag, above[1].height - above[1].slope - above[0].height);
    const auto gap_slope = hn::Set(tag, above[1].slope - above[0].slope);
    std::size_t at = first;
    for (; at < end; at += hn::Lanes(tag)) {
        const auto offset = hn::LoadU(tag, column.offsets + at);
        const auto upper = hn::Add(upper_height, hn::Mul(upper_slope, offset));
        const auto gap = hn::Add(gap_height, hn::Mul(gap_slope, offset));
        const auto noise = hn::Add(upper, hn::Mul(gap, hn::LoadU(tag, column.fades + at)));
        hn::StoreU(hn::Add(hn::LoadU(tag, before + at), noise), tag, after + at);
    }
    return at;
}

/// What one run writes beyond its end, the next one writes again. Only the column's last few points, where a
/// vector would not fit, are done singly.
void add_octave(const OctaveColumn& given, const double* before, double* after) {
    const OctaveColumn column = given; // A copy stays in registers, whatever is stored.
    const hn::ScalableTag<double> vectors;
    const std::size_t points = column.runs.back().end;
    const std::size_t last_vector_starts = points - HWY_MIN(points, hn::Lanes(vectors) - 1);
    std::size_t first = 0;
    for (const CellRun run : column.runs) {
        const Crossing* above = column.crossings + run.above;
        first = add_cell(vectors, column, above, first, HWY_MIN(run.end, last_vector_starts), before, after);
        if (first < run.end) {
            add_cell(hn::CappedTag<double, 1>(), column, above, first, run.end, before, after);
        }
        first = run.end;
    }
}

} // namespace pano::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pano {

InstructionSet best_instruction_set() {
#ifndef HWY_COMPILE_ONLY_STATIC
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
        return InstructionSet::avx2;
    }
    if (__builtin_cpu_supports("ssse3")) {
        return InstructionSet::ssse3;
    }
#endif
    return InstructionSet::baseline;
}

FillKernel fill_kernel([[maybe_unused]] InstructionSet instructions) {
#ifndef HWY_COMPILE_ONLY_STATIC
    if (instructions == InstructionSet::avx2) {
        return HWY_CHOOSE_AVX2(add_octave);
    }
    if (instructions == InstructionSet::ssse3) {
        return HWY_CHOOSE_SSSE3(add_octave);
    }
#endif
    return &HWY_STATIC_DISPATCH(add_octave);
}

} // namespace pano
#endif
