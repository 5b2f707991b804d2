// Variables written out: for the user to read, and as BASIC that makes them again.
#pragma once

#include "interpreter/session/session.hpp"

namespace pano {

/// `a`, or `a(9,9)`.
Text declaration_of(const VariableListing& variable);

/// Whether the listing holds every element.
bool is_listed_whole(const VariableListing& variable);

/// `t(9) = 1, 2, 3, ...`, as `.vars` shows it.
std::string describe_variable(const VariableListing& variable);

/// Lines that give each listed element exactly its value. With `is_new`, those at 0 or "" are left out.
Text assignments_of(const VariableListing& variable, bool is_new);

} // namespace pano
