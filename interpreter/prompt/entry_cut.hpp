// How much of an entry can be run again, when it failed, was interrupted or is still paused.
#pragma once

#include "interpreter/prompt/journal.hpp"
#include "interpreter/prompt/outline.hpp"

namespace pano {

struct Cut {
    /// The main part is kept up to here, in the outline's code. An entry that ran to its end has no cut.
    std::size_t offset = Text::npos;
    /// The line that failed, counted from 0.
    int line = -1;
};

/// It falls before the outermost block around the place where the entry stopped.
Cut cut_of(const JournalEntry& entry, const Outline& outline, const std::vector<Part>& parts);

/// What is worth keeping of the main part beyond the cut.
struct Remains {
    Text data;
    /// The other lines, as comments, without the one that failed.
    Text comments;
};

Remains remains_of(const JournalEntry& entry, const Outline& outline, const std::vector<Part>& parts,
                   Cut cut);

} // namespace pano
