#include "interpreter/prompt/entry_cut.hpp"

#include <algorithm>
#include <utility>

namespace pano {
namespace {

bool is_in_main_part(const OutlinedStatement& statement, const std::vector<Part>& parts) {
    return std::ranges::any_of(parts, [&](const Part& part) {
        return part.kind == PartKind::main && part.start <= statement.start && statement.start < part.end;
    });
}

std::size_t start_of_line(const OutlinedStatement& statement, const Outline& outline) {
    return outline.code.rfind(U'\n', statement.start) + 1;
}

bool has_reached(const JournalEntry& entry, const OutlinedStatement& statement, const Outline& outline) {
    const std::size_t column = statement.start - start_of_line(statement, outline) + 1;
    return std::ranges::any_of(entry.stopped_at, [&](const Location& place) {
        return place.file == entry.source.name && place.line == entry.source.first_line + statement.line &&
               std::cmp_greater_equal(place.column, column);
    });
}

} // namespace

Cut cut_of(const JournalEntry& entry, const Outline& outline, const std::vector<Part>& parts) {
    if (entry.uses_locals || (entry.result.is_expression && !entry.stopped_at.empty())) {
        return {0, 0};
    }
    if (entry.stopped_at.empty()) {
        return {};
    }
    Cut cut{0};
    std::size_t outermost = 0;
    std::size_t first_jump = Text::npos;
    for (const OutlinedStatement& statement : outline.statements) {
        if (!is_in_main_part(statement, parts)) {
            continue;
        }
        outermost = statement.depth == 0 ? statement.start : outermost;
        if (has_reached(entry, statement, outline)) {
            cut = {outermost, statement.line};
        }
        // A jump may lead into the part that is cut off.
        if (statement.kind == StatementKind::go_to) {
            first_jump = std::min(first_jump, outermost);
        }
    }
    return {std::min(cut.offset, first_jump), entry.result.outcome == Outcome::failed ? cut.line : -1};
}

Remains remains_of(const JournalEntry& entry, const Outline& outline, const std::vector<Part>& parts,
                   Cut cut) {
    // A typed block that failed is a mistake as a whole, but a pasted program has only one bad line.
    const bool is_wanted =
        !entry.uses_locals && (entry.result.outcome != Outcome::failed || entry.kind == EntryKind::whole);
    Remains remains;
    int line = -1;
    for (const OutlinedStatement& statement : outline.statements) {
        if (statement.start < cut.offset || !is_in_main_part(statement, parts)) {
            continue;
        }
        if (statement.kind == StatementKind::data) {
            remains.data += outline.code.substr(statement.start, statement.end - statement.start) + U'\n';
        } else if (is_wanted && std::exchange(line, statement.line) != statement.line &&
                   statement.line != cut.line) {
            const std::size_t start = std::max(start_of_line(statement, outline), cut.offset);
            remains.comments +=
                U"' " + outline.code.substr(start, outline.code.find(U'\n', start) + 1 - start);
        }
    }
    return remains;
}

} // namespace pano
