// What the parser makes of a line: a flat list of statements, each holding trees of expressions.
#pragma once

#include "interpreter/syntax/source.hpp"
#include "runtime/support/program_view.hpp"

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace pano {

enum class ExpressionKind : std::uint8_t {
    number,
    text,
    name,  ///< A variable, a system variable or a label.
    apply, ///< `name(...)`: an array element or a call. Only the names in force can tell.
    negate,
    add,
    subtract,
    multiply,
    divide,
    power,
    equal,
    not_equal,
    less,
    less_or_equal,
    greater,
    greater_or_equal,
    logical_not,
    logical_and,
    logical_or,
};

constexpr bool is_comparison(ExpressionKind kind) {
    return kind >= ExpressionKind::equal && kind <= ExpressionKind::greater_or_equal;
}

constexpr bool is_logical(ExpressionKind kind) {
    return kind >= ExpressionKind::logical_not;
}

/// Whether a comparison holds for operands that stand in this order.
constexpr bool satisfies(ExpressionKind comparison, std::partial_ordering order) {
    switch (comparison) {
    case ExpressionKind::equal: return std::is_eq(order);
    case ExpressionKind::not_equal: return std::is_neq(order);
    case ExpressionKind::less: return std::is_lt(order);
    case ExpressionKind::less_or_equal: return std::is_lteq(order);
    case ExpressionKind::greater: return std::is_gt(order);
    default: return std::is_gteq(order);
    }
}

constexpr ValueType type_of_name(std::string_view name) {
    if (name.ends_with('$')) {
        return ValueType::text;
    }
    return name.ends_with('%') ? ValueType::integer : ValueType::real;
}

struct Expression {
    ExpressionKind kind = ExpressionKind::number;
    /// Whether it gives a string. Suffixes decide, so the parser knows.
    bool is_text = false;
    /// The height of this tree. It is limited, because everything that walks the tree recurses.
    std::uint16_t height = 1;
    Span span;
    double number = 0;
    /// A name in lower case, or the content of a string.
    std::string word;
    std::vector<Expression> operands;

    bool is_named() const { return kind == ExpressionKind::name || kind == ExpressionKind::apply; }
    /// The name alone, without its brackets.
    Span name_span() const {
        return {span.line, span.begin, span.begin + static_cast<std::uint32_t>(word.size())};
    }
};

/// Each with its operands.
enum class StatementKind : std::uint8_t {
    assign,  ///< place, value
    command, ///< `name a,b`, held as `name(a,b)`
    call,    ///< `name(a,b)`
    print,   ///< items
    print_on_same_line,
    input, ///< [prompt], place
    dim,   ///< names, with their sizes
    dim_local,
    free,
    declare_labels, ///< names
    label,          ///< name
    if_block,       ///< condition
    if_then,        ///< condition
    else_block,     ///< `else` at the start of a statement
    else_inline,    ///< `else` with no colon before it
    end_if,
    for_loop, ///< counter, first, last, [step]
    next,     ///< [counter]
    exit_for,
    while_loop, ///< condition
    end_while,
    exit_while,
    repeat,
    until, ///< condition
    exit_repeat,
    select,      ///< value
    case_branch, ///< value
    end_select,
    go_to, ///< label
    gosub, ///< label
    return_from_gosub,
    on_error_goto, ///< label
    off_error_goto,
    sub, ///< `name(parameters)`
    fnc,
    end_routine,
    exit_routine,
    result, ///< value
    data,   ///< items, all as strings
    read,   ///< places
    restore,
    restore_label, ///< label
    stop,
    end,
    terminate,
    end_of_text,
};

constexpr bool has_condition(StatementKind kind) {
    using enum StatementKind;
    return kind == if_block || kind == if_then || kind == while_loop || kind == until;
}

struct Statement {
    StatementKind kind = StatementKind::command;
    /// A single word with a colon after it. Only the labels that the program declares can tell if it is one.
    bool may_be_label = false;
    Span span;
    /// If the statement is faulty, those that were read before the fault.
    std::vector<Expression> operands;
    /// A faulty statement fails when it is reached, and still opens or closes its block.
    std::shared_ptr<const LocatedFault> fault;

    /// Its first word, in lower case.
    std::string first_word() const {
        const std::string_view text = span.text();
        return lower_case_name(text.substr(0, text.find_first_of(" \t(\"")));
    }
};

} // namespace pano
