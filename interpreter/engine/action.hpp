// The executable form of a statement, and how control passes from one to the next.
//
// An action does its work and then calls its successor directly, which the compiler turns into a jump. That
// saves a trip through a dispatch loop, and gives each kind of action its own entry in the processor's branch
// predictor. The chain carries fuel, one unit a statement, and returns to the engine's loop when that runs
// out. So the stack stays bounded even without optimisation, steps are counted exactly, and the engine gets a
// chance to stop at a safe point, all for one subtraction per statement.
#pragma once

#include "runtime/support/step_counter.hpp"

namespace pano {

class Action;
class Site;

/// What a running chain tells the engine.
struct Progress {
    StepCounter& steps;
    /// The action that is running, which locates a fault.
    const Action* current = nullptr;
    int fuel_left = 0;
};

struct Link {
    /// The Site keeps it up to date.
    const Action* to = nullptr;
    /// The statements that this link stands for: its own, and any jumps that it cuts short.
    int steps = 1;
    Link* next_to_same_site = nullptr;
};

class Action {
public:
    /// Gives the action to go on with, or null when the routine or handler is over.
    virtual const Action* run(int fuel) const = 0;

    Site& site() const { return *site_; }
    void place(Progress& progress, Site& site) {
        progress_ = &progress;
        site_ = &site;
    }

protected:
    /// Actions live in an arena, and are never destroyed one by one.
    ~Action() = default;

    Progress& progress() const { return *progress_; }
    void begin() const { progress_->current = this; }

    [[gnu::always_inline]] const Action* follow(const Link& link, int fuel) const {
        fuel -= link.steps;
        if (fuel > 0) [[likely]] {
            return link.to->run(fuel);
        }
        return yield(link.to, fuel);
    }

    const Action* yield(const Action* next, int fuel) const {
        progress_->fuel_left = fuel;
        return next;
    }

private:
    Progress* progress_ = nullptr;
    Site* site_ = nullptr;
};

enum class Pace : bool {
    quick,
    /// It may take long or queue an event, so the chain ends after it if a safe point has come due.
    open_ended,
};

/// Does some work, then goes on.
template <class Work, Pace WorkPace>
class Sequential final : public Action {
public:
    explicit Sequential(const Work& work) : work_(work) {}

    const Action* run(int fuel) const override {
        begin();
        work_();
        if (WorkPace == Pace::open_ended && progress().steps.steps_left() <= 0) {
            return yield(next.to, fuel - next.steps);
        }
        return follow(next, fuel);
    }

    Link next;

private:
    Work work_;
};

/// Goes one of two ways.
template <class Test>
class Branching final : public Action {
public:
    explicit Branching(const Test& test) : test_(test) {}

    const Action* run(int fuel) const override {
        begin();
        if (test_()) {
            return follow(if_true, fuel);
        }
        return follow(if_false, fuel);
    }

    Link if_true;
    Link if_false;

private:
    Test test_;
};

} // namespace pano
