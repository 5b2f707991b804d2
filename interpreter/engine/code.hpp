// The executable tree of a program, which grows as statements are reached.
#pragma once

#include "interpreter/engine/arena.hpp"
#include "interpreter/engine/scope.hpp"

#include <deque>

namespace pano {

class Code {
public:
    explicit Code(Engine& engine);

    Arena& arena() { return arena_; }
    /// The scope in which there are no locals.
    Scope& main_scope() const { return *main_.entry_scope; }
    Callee& callee(const Routine& routine);
    Site& site(const LinkedStatement& statement, Scope& scope);

    /// Aims a link at a statement, or past it if all that it does is lead to another.
    void link(Link& link, const LinkedStatement& statement, Scope& scope);
    /// Where a statement leads if it only jumps; null if it does more, or cannot jump.
    const LinkedStatement* destination(const LinkedStatement& statement) const;

    /// An address for a constant, so that nodes read it just as they read a variable.
    const Number* constant(double value) { return &arena_.make<Number>(Number::of(value)); }
    const SharedText* constant(TextView text);
    const LocatedFault& keep(const LocatedFault& fault) { return faults_.emplace_back(fault); }

    void note_bound(Site& site) { bound_sites_.push_back(&site); }
    /// Forgets all actions, because what some name means has changed. Those that are running finish safely.
    void unbind();
    /// From now on links cut no jump short, and each statement is entered through its Site until it is
    /// released.
    void intercept();

private:
    Engine& engine_;

    Arena arena_;
    Callee main_;
    std::unordered_map<const Routine*, Callee> callees_;
    std::vector<Site*> bound_sites_;
    std::deque<SharedText> texts_;
    std::deque<LocatedFault> faults_;
    bool cuts_jumps_ = true;
};

} // namespace pano
