// From one line of text to its statements. Spans point into the line, which must outlive them.
#pragma once

#include "interpreter/syntax/tree.hpp"

#include <optional>
#include <vector>

namespace pano {

/// Never fails: a statement that cannot be read carries its fault.
std::vector<Statement> parse_line(const SourceLine& line);

/// The expression, if the line holds one and nothing else.
std::optional<Expression> parse_lone_expression(const SourceLine& line);

/// The file's name as a string, if the line is an `#include`. Throws a LocatedFault if it is a malformed one.
std::optional<Expression> parse_include(const SourceLine& line);

} // namespace pano
