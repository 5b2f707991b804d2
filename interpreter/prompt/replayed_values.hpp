// The variables of a saved program, set against those of the prompt.
//
// Some values cannot be had again: they came from `rnd`, from the user, from a timer, or from a line that was
// cut. So two sets are followed through the journal, the prompt's and those that the text written so far
// would give. Where they differ, this writes the assignments that bring them together.
#pragma once

#include "interpreter/prompt/journal.hpp"
#include "interpreter/prompt/words.hpp"

namespace pano {

/// A step is the part of an entry that is kept. It has `reached` its own code and the routines that it calls.
class ReplayedValues {
public:
    explicit ReplayedValues(const KeywordTable& keywords) : keywords_(keywords) {}

    /// For changes that the saved program does not make.
    void note_at_prompt(const Changes& changes) { apply_changes(changes, actual_); }
    /// The lines that must come before a step, to spell out the declarations that the prompt made unasked.
    Text prepare(const JournalEntry& entry, TextView step, TextView reached);
    /// Works out what the step leaves in the variables.
    void follow(const JournalEntry& entry, TextView reached, bool is_whole);
    /// The lines that give these variables the state that they had at the prompt.
    Text restore(const NameSet& names);

    bool differs(const std::string& name) const;
    bool is_declared(const std::string& name) const { return replayed_.contains(name); }
    NameSet all_names() const;
    /// Those that needed restoring, and are too large for it.
    const NameSet& uncertain_arrays() const { return uncertain_arrays_; }

private:
    bool gives_same_values(const NameSet& words) const;
    Text declaration(const VariableListing& variable);
    Text restoring(const VariableListing& variable);

    const KeywordTable& keywords_;
    Values actual_;
    Values replayed_;
    /// Declared in the saved program, with values that cannot be foreseen.
    NameSet unknown_;
    /// Named by a `dim` in a step that was cut or paused, so that it may or may not have run.
    NameSet perhaps_declared_;
    NameSet uncertain_arrays_;
};

} // namespace pano
