#include "interpreter/analysis/resolver.hpp"

namespace pano {
namespace {

const Keyword* value_keyword(const KeywordTable& keywords, const Expression& use) {
    const Keyword* const function =
        use.kind == ExpressionKind::apply ? keywords.find(use.word, KeywordKind::function) : nullptr;
    return function == nullptr && use.operands.empty() ? keywords.find(use.word, KeywordKind::variable)
                                                       : function;
}

} // namespace

Meaning Resolver::of_value(const Expression& use) const {
    if (is_in_force(use)) {
        return {.is_variable = true};
    }
    const Routine* const routine = use.kind == ExpressionKind::apply ? names.routine(use.word) : nullptr;
    const Keyword* const keyword = value_keyword(keywords, use);
    if (routine != nullptr && (routine->is_function() || keyword == nullptr)) {
        return {.routine = routine};
    }
    const VariableName* const variable = names.variable(use.word);
    const bool is_declared = variable != nullptr && variable->ranks.allows(use.kind);
    if (keyword != nullptr && !(keyword->is_addition && is_declared)) {
        return {.keyword = keyword};
    }
    return {.is_variable = is_declared};
}

Meaning Resolver::of_statement(const Statement& statement) const {
    const std::string& name = statement.operands.front().word;
    const Keyword* const command = keywords.find(name, KeywordKind::command);
    if (statement.kind == StatementKind::command) {
        return {.keyword = command};
    }
    if (const Routine* const routine = names.routine(name)) {
        return {.routine = routine};
    }
    return {.keyword = command != nullptr ? command : keywords.find(name, KeywordKind::function)};
}

} // namespace pano
