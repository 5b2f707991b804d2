// `for` and `next`.
#include "interpreter/analysis/blocks.hpp"
#include "interpreter/engine/binder.hpp"
#include "runtime/support/messages/language.hpp"

#include <limits>

namespace pano {
namespace {

/// Gives the counter a value, and tells whether the loop runs with it.
bool move_counter(const Place& counter, const LoopState& loop, double value) {
    const Slot slot = counter.locate();
    slot.set(value);
    // An integer is judged before it wraps, or a loop up to the largest one would never end.
    const double reached = slot.cell->type == ValueType::integer ? std::trunc(value) : value;
    return loop.step >= 0 ? reached <= loop.last : reached >= loop.last;
}

LoopState plan_loop(ValueType type, double last, double step) {
    LoopState loop{.step = step, .last = last};
    if (type == ValueType::real || step == std::trunc(step)) {
        const double largest = type == ValueType::real ? std::numeric_limits<double>::max() : INT32_MAX;
        loop.lowest = step >= 0 ? -largest : std::max(last, -largest);
        loop.highest = step >= 0 ? std::min(last, largest) : largest;
    }
    return loop;
}

struct NextTurn {
    const Place* counter;
    const LoopState* loop;

    [[gnu::noinline]] bool operator()() const {
        if (std::isnan(loop->step)) {
            fail(messages::next_without_for, {counter->use.span.line->number});
        }
        return move_counter(*counter, *loop, checked_finite(counter->locate().number() + loop->step));
    }
};

} // namespace

const Action& Binder::start_loop() {
    const std::vector<Expression>& parts = statement_.operands;
    const NumberSource step =
        parts.size() > 3 ? number_source(parts[3]) : NumberSource{engine_.code().constant(1)};
    return branching(
        [counter = &place(parts[0]), first = number_source(parts[1]), last = number_source(parts[2]), step,
         loop = &site_.scope().callee.loop(statement_)] {
            const double start = first();
            const double limit = last();
            *loop = plan_loop(counter->global.type, limit, step());
            return move_counter(*counter, *loop, start);
        },
        next_, past_block(statement_));
}

const Action& Binder::next_turn() {
    const LinkedStatement* const opener = statement_.partner;
    if (opener == nullptr || opener->fault) {
        return failing(opener == nullptr ? missing_partner(statement_) : *opener->fault);
    }
    const NextTurn plain{&place(opener->operands.front()), &site_.scope().callee.loop(*opener)};
    if (plain.counter->certain == nullptr) {
        return branching(plain, opener->next, next_);
    }
    return branching(
        [counter = &plain.counter->certain->number, plain] {
            const double value = *counter + plain.loop->step;
            if (value <= plain.loop->highest && value >= plain.loop->lowest) [[likely]] {
                *counter = value;
                return true;
            }
            return plain();
        },
        opener->next, next_);
}

} // namespace pano
