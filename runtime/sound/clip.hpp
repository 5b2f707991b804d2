// A sound in memory.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace pano {

struct Clip {
    /// With two channels, left and right alternate.
    std::vector<std::int16_t> samples;
    unsigned channels = 1;
    /// Samples a second in each channel.
    unsigned rate = 44'100;

    std::chrono::nanoseconds length() const {
        const auto frames = static_cast<std::int64_t>(samples.size() / channels);
        return std::chrono::nanoseconds(std::chrono::seconds(frames)) / rate;
    }
};

} // namespace pano
