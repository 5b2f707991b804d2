// `for` and `next`.
#include "interpreter/analysis/blocks.hpp"
#include "interpreter/engine/binder.hpp"
#include "runtime/support/messages/language.hpp"

#include <limits>

namespace pano {
namespace {

/// Gives the counter a value, and tells whether the loop runs with it.
bool move_counter(Slot counter, const LoopState& loop, double value) {
    counter.set(value);
    // An integer is judged before it wraps, or a loop up to the largest one would never end.
    const double reached = counter.cell->type == ValueType::integer ? std::trunc(value) : value;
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

class NextTurn final : public Action {
public:
    NextTurn(const Place* counter, const LoopState* loop)
        : certain_(counter->certain != nullptr ? &counter->certain->number : nullptr),
          loop_(loop),
          counter_(counter) {}

    const Action* run(Progress& progress, int fuel) const override {
        progress.current = this;
        if (certain_ != nullptr) [[likely]] {
            const double value = *certain_ + loop_->step;
            if (value <= loop_->highest && value >= loop_->lowest) [[likely]] {
                const Link link = again; // Before the store, as in Sequential.
                *certain_ = value;
                return follow(link, progress, fuel);
            }
        }
        return run_plainly(progress, fuel);
    }

    Link again;
    Link onward;

private:
    [[gnu::noinline]] const Action* run_plainly(Progress& progress, int fuel) const {
        if (std::isnan(loop_->step)) {
            fail(messages::next_without_for, {counter_->use.span.line->number});
        }
        const Slot counter = counter_->locate();
        return follow(move_counter(counter, *loop_, checked_finite(counter.number() + loop_->step)) ? again
                                                                                                    : onward,
                      progress, fuel);
    }

    double* certain_;
    const LoopState* loop_;
    const Place* counter_;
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
            return move_counter(counter->locate(), *loop, start);
        },
        next_, past_block(statement_));
}

const Action& Binder::next_turn() {
    const LinkedStatement* const opener = statement_.partner;
    if (opener == nullptr || opener->fault) {
        return failing(opener == nullptr ? missing_partner(statement_) : *opener->fault);
    }
    auto& action =
        make_action<NextTurn>(&place(opener->operands.front()), &site_.scope().callee.loop(*opener));
    aim(action.again, opener->next);
    aim(action.onward, next_);
    return action;
}

} // namespace pano
