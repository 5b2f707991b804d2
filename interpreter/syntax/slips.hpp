// Words for a syntax fault, with advice where what was written is a known slip or a habit from another
// language.
#pragma once

#include "interpreter/syntax/tree.hpp"

namespace pano {

/// `here` is where the expected thing should have started, in a statement of that kind.
LocatedFault unexpected_token(Span here, const Phrase& expected, StatementKind kind);

} // namespace pano
