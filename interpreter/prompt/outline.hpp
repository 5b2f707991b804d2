// The shape of an entry: where its statements are, how deep each lies, and which parts only define something.
#pragma once

#include "interpreter/syntax/tree.hpp"

#include <string>
#include <vector>

namespace pano {

struct OutlinedStatement {
    StatementKind kind = StatementKind::command;
    /// Offsets in the code of the outline.
    std::size_t start = 0;
    std::size_t end = 0;
    /// From 0.
    int line = 0;
    /// How many blocks surround it. A block's first statement lies outside it, and its last one inside.
    int depth = 0;
    /// What it declares, defines or assigns to.
    std::vector<std::string> names;
};

struct Outline {
    /// Straightened, and with a line end after every line.
    Text code;
    std::vector<OutlinedStatement> statements;
    /// The blocks that are still open at the end.
    int depth = 0;
};

Outline outline_of(TextView code);

/// Whether lines that came all at once must be read whole: they hold a routine, a label, `data` or `end`.
bool reads_as_program(TextView code);

enum class PartKind : std::uint8_t {
    main, ///< What runs when the entry does.
    routine,
    label_block, ///< From a label after `end` down to the next.
    other,       ///< Anything else after `end`.
};

struct Part {
    PartKind kind = PartKind::main;
    std::string name;
    std::size_t start = 0;
    std::size_t end = 0;
};

/// In order. They cover all the code but the `end` of the main part, and a definition takes the comments
/// above it.
std::vector<Part> parts_of(const Outline& outline, bool has_main_part);

} // namespace pano
