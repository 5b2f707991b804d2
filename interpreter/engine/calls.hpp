// Entering and leaving a routine. This part is inline, so that a call of a simple function stays in one C++
// frame.
#pragma once

#include "interpreter/engine/engine.hpp"
#include "runtime/support/limits.hpp"

namespace pano {

/// The most statements that run before control comes back to a loop.
inline constexpr int longest_chain = 256;

class Engine::FrameGuard {
public:
    FrameGuard(Engine& engine, FrameKind kind, Scope& scope, std::size_t depth)
        : engine_(engine), frame_{kind, engine.frame_, &scope, engine.progress_.current, engine.gosub_count_,
                                  depth} {
        const auto stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
        if (depth > limits::call_depth || stack_top < engine.stack_floor_) {
            engine.fail_too_deep();
        }
        engine.frame_ = &frame_;
    }
    FrameGuard(const FrameGuard&) = delete;
    FrameGuard& operator=(const FrameGuard&) = delete;
    [[gnu::always_inline]] ~FrameGuard() {
        engine_.frame_ = frame_.outer;
        engine_.progress_.current = frame_.caller;
        engine_.gosub_count_ = frame_.gosub_base;
    }

private:
    Engine& engine_;
    Frame frame_;
};

/// Lends one call its routine's parameters and numeric result. The arguments' places keep the earlier values.
template <std::size_t Numbers, std::size_t Texts>
class Engine::Activation {
public:
    Activation(Frame& frame, Callee& callee, std::span<double, Numbers> numbers,
               std::span<SharedText, Texts> texts)
        : callee_(callee),
          numbers_(numbers),
          texts_(texts),
          earlier_frame_(std::exchange(callee.newest_frame, &frame)),
          earlier_result_(std::exchange(callee.result.number.real, 0)) {
#pragma GCC unroll 8
        for (std::size_t index = 0, count = numbers.size(); index < count; ++index) {
            Number& parameter = *callee.number_parameters[index];
            parameter = Number::of(std::exchange(numbers[index], parameter.real));
        }
        exchange_texts();
    }
    Activation(const Activation&) = delete;
    Activation& operator=(const Activation&) = delete;
    [[gnu::always_inline]] ~Activation() {
#pragma GCC unroll 8
        for (std::size_t index = 0, count = numbers_.size(); index < count; ++index) {
            *callee_.number_parameters[index] = Number::of(numbers_[index]);
        }
        exchange_texts();
        callee_.result.number.real = earlier_result_;
        callee_.newest_frame = earlier_frame_;
    }

    bool is_reentered() const {
        return earlier_frame_ != nullptr;
    }

private:
    [[gnu::always_inline]] void exchange_texts() const {
#pragma GCC unroll 8
        for (std::size_t index = 0, count = texts_.size(); index < count; ++index) {
            callee_.text_parameters[index]->swap(texts_[index]);
        }
    }

    Callee& callee_;
    std::span<double, Numbers> numbers_;
    std::span<SharedText, Texts> texts_;
    Frame* earlier_frame_;
    double earlier_result_;
};

/// Frees the arrays of a call. Even a routine with no locals so far may gain one as it runs.
struct LocalArrays {
    const Callee& callee;

    [[gnu::always_inline]] ~LocalArrays() {
        if (!callee.array_cells.empty()) [[unlikely]] {
            callee.free_arrays();
        }
    }
};

inline const Action* Engine::run_chain(const Action* action, int fuel) {
    action = action->run(progress_, fuel - 1);
    progress_.steps.add(fuel - 1 - progress_.fuel_left);
    return action;
}

/// Most calls are over within one chain, and never need the loop.
[[gnu::always_inline]] inline void Engine::run_routine(const Callee& callee) {
    const Action* action = callee.entry.to;
    if (progress_.steps.steps_left() >= longest_chain) [[likely]] {
        try {
            action = run_chain(action, longest_chain);
        } catch (...) {
            action = recover();
        }
    }
    if (action != nullptr) [[unlikely]] {
        run_loop(action);
    }
}

template <std::size_t Numbers, std::size_t Texts>
[[gnu::always_inline]] inline double Engine::call(Callee& callee, std::span<double, Numbers> numbers,
                                                  std::span<SharedText, Texts> texts, Text* text_result) {
    const FrameGuard guard(*this, FrameKind::routine, *callee.entry_scope, frame_->depth + 1);
    const Activation<Numbers, Texts> activation(*frame_, callee, numbers, texts);
    if (callee.has_locals) {
        return call_with_locals(callee, activation.is_reentered(), text_result);
    }
    const LocalArrays arrays{callee};
    run_routine(callee);
    return callee.result.number.real;
}

} // namespace pano
