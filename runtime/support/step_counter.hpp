// How the engine knows that the outside world needs a turn, at the cost of one comparison.
#pragma once

#include <atomic>
#include <cstdint>

namespace pano {

/// Counts the statements run. Once the count reaches the limit, the engine stops at a safe point.
class StepCounter {
public:
    std::int64_t steps() const { return steps_; }
    void add(std::int64_t steps) { steps_ += steps; }

    /// Zero or less when a safe point is due.
    std::int64_t steps_left() const { return limit_.load(std::memory_order_relaxed) - steps_; }
    void allow(std::int64_t steps) { limit_.store(steps_ + steps); }

    /// Asks for a safe point now. Any thread may call it, and so may a signal handler.
    void interrupt() { limit_.store(0); }

private:
    std::int64_t steps_ = 0;
    std::atomic<std::int64_t> limit_ = 0;
};

} // namespace pano
