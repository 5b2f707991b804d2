// Any bytes are run as a program, with a budget of steps.
#include "tests/fuzz/trial.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace pano;
    const std::optional<Text> source = decode_or_refuse({bytes, size});
    if (!source) {
        return 0;
    }
    // Half of the inputs run slowly, and so live long enough for their timers and waits.
    if (size % 2 == 0) {
        Trial slow({.budget = std::chrono::seconds(2), .statements_per_second = 5000});
        slow.run(*source);
        slow.paint();
        return 0;
    }
    // The others also run without the engine's specialised nodes, which must make no difference.
    Trial fast({.budget = std::chrono::milliseconds(2)});
    if (fast.run(*source) != Outcome::out_of_time) {
        Trial plain({.budget = std::chrono::milliseconds(2), .specialise = false});
        const bool is_comparable = plain.run(*source) != Outcome::out_of_time && !plain.shows_its_folder();
        require(!is_comparable ||
                    (fast.output() == plain.output() && fast.last_error() == plain.last_error()),
                "specialised nodes do what plain ones do");
    }
    return 0;
}
