#include "interpreter/prompt/outline.hpp"

#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/typography.hpp"

#include <algorithm>
#include <set>

namespace pano {
namespace {

bool is_among(StatementKind kind, std::initializer_list<StatementKind> kinds) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

int depth_change(StatementKind kind) {
    if (is_among(kind,
                 {StatementKind::if_block, StatementKind::for_loop, StatementKind::while_loop,
                  StatementKind::repeat, StatementKind::select, StatementKind::sub, StatementKind::fnc})) {
        return 1;
    }
    return is_among(kind, {StatementKind::end_if, StatementKind::next, StatementKind::end_while,
                           StatementKind::until, StatementKind::end_select, StatementKind::end_routine})
               ? -1
               : 0;
}

std::vector<std::string> names_in(const Statement& statement) {
    const bool names_all = is_among(statement.kind, {StatementKind::dim, StatementKind::declare_labels,
                                                     StatementKind::input, StatementKind::read});
    const bool names_first =
        is_among(statement.kind, {StatementKind::label, StatementKind::sub, StatementKind::fnc,
                                  StatementKind::assign, StatementKind::for_loop});
    std::vector<std::string> names;
    for (const Expression& operand : statement.operands) {
        if (operand.is_named() && (names_all || (names_first && names.empty()))) {
            names.push_back(operand.word);
        }
    }
    return names;
}

void add_line(Outline& outline, TextView text, int number, std::set<std::string>& labels) {
    const std::string file;
    const SourceLine line{&file, number, straighten(text)};
    std::size_t bytes_passed = 0;
    const auto offset_of = [&](std::size_t byte) {
        byte = std::max(byte, bytes_passed);
        outline.code += from_utf8(std::string_view(line.text).substr(bytes_passed, byte - bytes_passed));
        bytes_passed = byte;
        return outline.code.size();
    };
    int conditions = 0;
    const std::vector<Statement> statements = parse_line(line);
    for (const Statement& statement : statements) {
        const bool is_label =
            statement.may_be_label && (statements.size() == 1 || labels.contains(statement.first_word()));
        OutlinedStatement outlined{is_label ? StatementKind::label : statement.kind,
                                   offset_of(statement.span.begin), offset_of(statement.span.end), number,
                                   outline.depth + conditions};
        outlined.names = is_label ? std::vector{statement.first_word()} : names_in(statement);
        if (outlined.kind == StatementKind::declare_labels) {
            labels.insert(outlined.names.begin(), outlined.names.end());
        }
        conditions += outlined.kind == StatementKind::if_then ? 1 : 0;
        outline.depth = std::max(outline.depth + depth_change(outlined.kind), 0);
        outline.statements.push_back(std::move(outlined));
    }
    offset_of(line.text.size());
    outline.code += U'\n';
}

/// Where the text that belongs to a statement starts: just after the line of the one before it.
std::size_t start_with_comments(const Outline& outline, std::size_t index) {
    if (index == 0) {
        return 0;
    }
    const std::size_t next =
        index < outline.statements.size() ? outline.statements[index].start : outline.code.size();
    return std::min(outline.code.find(U'\n', outline.statements[index - 1].end) + 1, next);
}

} // namespace

Outline outline_of(TextView code) {
    Outline outline;
    std::set<std::string> labels;
    for (int number = 0; !code.empty(); ++number) {
        const TextView line = code.substr(0, code.find(U'\n'));
        add_line(outline, line, number, labels);
        code.remove_prefix(std::min(line.size() + 1, code.size()));
    }
    return outline;
}

bool reads_as_program(TextView code) {
    return std::ranges::any_of(outline_of(code).statements, [](const OutlinedStatement& statement) {
        return is_among(statement.kind, {StatementKind::sub, StatementKind::fnc, StatementKind::label,
                                         StatementKind::data, StatementKind::end});
    });
}

std::vector<Part> parts_of(const Outline& outline, bool has_main_part) {
    PartKind outer = has_main_part ? PartKind::main : PartKind::other;
    std::vector<Part> parts{{outer}};
    const auto start_part = [&](PartKind kind, const std::string& name, std::size_t start) {
        start = std::max(start, parts.back().start);
        parts.back().end = start;
        parts.push_back({kind, name, start});
    };
    for (std::size_t index = 0; index < outline.statements.size(); ++index) {
        const OutlinedStatement& statement = outline.statements[index];
        const std::string name = statement.names.empty() ? "" : statement.names.front();
        if (parts.back().kind == PartKind::routine) {
            if (statement.kind == StatementKind::end_routine) {
                start_part(outer, "", start_with_comments(outline, index + 1));
            }
        } else if (statement.depth > 0) {
            continue;
        } else if (is_among(statement.kind, {StatementKind::sub, StatementKind::fnc})) {
            start_part(PartKind::routine, name, start_with_comments(outline, index));
        } else if (statement.kind == StatementKind::label && outer != PartKind::main) {
            start_part(PartKind::label_block, name, start_with_comments(outline, index));
        } else if (is_among(statement.kind, {StatementKind::end, StatementKind::terminate}) &&
                   outer == PartKind::main) {
            outer = PartKind::other;
            start_part(outer, "", statement.start);
            parts.back().start = start_with_comments(outline, index + 1);
        }
    }
    parts.back().end = outline.code.size();
    std::erase_if(parts, [](const Part& part) { return part.start >= part.end; });
    return parts;
}

} // namespace pano
