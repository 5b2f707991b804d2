#pragma once

#include "interpreter/analysis/names.hpp"

#include <deque>

namespace pano {

/// All the text that a session has been given. None of it is dropped, since replaced code may still be
/// running.
struct Program {
    std::deque<Unit> units;
    Names names;
};

} // namespace pano
