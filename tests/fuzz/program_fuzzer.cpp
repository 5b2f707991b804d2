// Any bytes are run as a program, with a budget of steps.
#include "tests/fuzz/line_mutator.hpp"
#include "tests/fuzz/trial.hpp"

namespace pano {
namespace {

/// A slow program lives long enough for its timers and waits.
void run_slowly(const Text& source) {
    Trial slow({.budget = std::chrono::seconds(2), .statements_per_second = 5000});
    slow.run(source);
    slow.paint();
}

void run_with_both_engines(const Text& source) {
    Trial fast({.budget = std::chrono::milliseconds(2)});
    if (fast.run(source) != Outcome::out_of_time) {
        Trial plain({.budget = std::chrono::milliseconds(2), .specialise = false});
        const bool is_comparable = plain.run(source) != Outcome::out_of_time && !plain.shows_its_folder() &&
                                   !plain.ran_out_of_stack() && !fast.ran_out_of_stack();
        require(!is_comparable ||
                    (fast.output() == plain.output() && fast.last_error() == plain.last_error()),
                "specialised nodes do what plain ones do");
    }
}

} // namespace
} // namespace pano

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace pano;
    if (const std::optional<Text> source = decode_or_refuse({bytes, size})) {
        const auto run = size % 2 == 0 ? run_slowly : run_with_both_engines;
        run(*source);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                               unsigned seed) {
    return pano::mutate_program({bytes, room}, size, seed, {});
}
// NOLINTEND(readability-identifier-naming)
