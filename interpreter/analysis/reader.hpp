// Reads a text into a Unit: lines, includes, statements, labels and blocks.
#pragma once

#include "interpreter/analysis/source_text.hpp"
#include "interpreter/analysis/unit.hpp"

namespace pano {

class Files;
class KeywordTable;

/// Fills the unit's lines, with every `#include` replaced by its file. Throws a LocatedFault if one cannot
/// be.
void read_lines(Unit& unit, const SourceText& source, const Files& files);

/// Fills the rest of the unit from its lines. Never fails.
void read_statements(Unit& unit, const KeywordTable& keywords, bool is_from_prompt);

/// The same for a line that is only this value, which the prompt prints.
void read_as_print(Unit& unit, Expression value);

} // namespace pano
