// The program that `.save` writes: one that runs by the strict rules and reaches the state of the prompt.
#pragma once

#include "interpreter/prompt/draft.hpp"
#include "interpreter/prompt/journal.hpp"

namespace pano {

struct SavedProgram {
    Draft draft;
    /// The arrays whose values it may not give back, being too large to write out.
    NameSet uncertain_arrays;
    /// Some lines were cut short, and are only there as comments.
    bool has_unfinished_lines = false;
};

SavedProgram saved_program(const Journal& journal, const Session& session, const KeywordTable& keywords,
                           Language language);

} // namespace pano
