// Calls of keywords and of the program's own routines.
#include "interpreter/engine/binder.hpp"
#include "interpreter/engine/calls.hpp"

#include <algorithm>

namespace pano {
namespace {

bool takes_only_numbers(const KeywordCall& call) {
    return std::ranges::all_of(call.keyword.body.arguments.first(call.sources.size()),
                               [](ArgumentKind kind) { return kind == ArgumentKind::number; });
}

/// All the arguments are evaluated before any parameter is set, since they may use or call the same routine.
struct RoutineCall {
    Engine* engine;
    Callee* callee;
    std::span<const ArgumentSource> sources;

    static constexpr std::size_t usual_numbers = 8;

    double operator()(Text* text_result) const {
        if (sources.size() > usual_numbers) [[unlikely]] {
            std::vector<double> numbers(sources.size());
            return call(numbers.data(), text_result);
        }
        std::array<double, usual_numbers> numbers;
        return call(numbers.data(), text_result);
    }

    [[gnu::always_inline]] double call(double* numbers, Text* text_result) const {
        const TextPool::Loan texts(engine->text_pool(), callee->text_parameters.size());
        std::size_t number_count = 0;
        std::size_t text_count = 0;
        std::size_t characters = 0;
        for (const ArgumentSource& source : sources) {
            if (source.text.variable != nullptr) {
                characters += (*texts[text_count++] = **source.text.variable).size();
            } else if (source.text.node != nullptr) {
                Text& text = *texts[text_count++];
                characters += hold((*source.text.node)(text), text).size();
            } else {
                numbers[number_count++] = source.number();
            }
        }
        engine->charge_for_text(characters);
        return engine->call_with_texts(*callee, {numbers, number_count}, texts, text_result);
    }

    double with_few_numbers() const {
        std::array<double, usual_numbers> numbers;
        std::ranges::transform(sources, numbers.begin(),
                               [](const ArgumentSource& source) { return source.number(); });
        return engine->call(*callee, std::span(numbers.data(), sources.size()));
    }
};

} // namespace

const KeywordCall& Binder::keyword_call(const Expression& call, const Keyword& keyword) {
    std::vector<ArgumentSource> sources(call.operands.size());
    bool code_runs_later = false;
    for (std::size_t index = sources.size(); index-- > 0;) {
        const Expression& argument = call.operands[index];
        switch (keyword.body.arguments[index]) {
        case ArgumentKind::number: sources[index].number = number_source(argument); break;
        case ArgumentKind::text:
        case ArgumentKind::printable:
            sources[index] = {.text = argument.is_text ? text_source(argument)
                                                       : TextSource{.node = printable(argument)},
                              .needs_copy = code_runs_later || may_wait(keyword)};
            break;
        case ArgumentKind::handler: break;
        default: sources[index].place = &place(argument); break;
        }
        code_runs_later = code_runs_later || (index > 0 && runs_code(argument));
    }
    return arena_.make<KeywordCall>(
        KeywordCall{engine_, engine_.services(), keyword, call, arena_.copy(sources)});
}

const KeywordCall& Binder::bare_call(const Expression& call) {
    return arena_.make<KeywordCall>(
        KeywordCall{engine_, engine_.services(), *meaning_of(call).keyword, call});
}

const NumberNode* Binder::number_function(const Expression& call, const Keyword& keyword) {
    if (const NumberNode* const measure = measure_of_text(call)) {
        return measure;
    }
    const KeywordCall* const plain = &keyword_call(call, keyword);
    if (!engine_.specialises() || !takes_only_numbers(*plain)) {
        return number_node([plain] { return (*plain)(nullptr); });
    }
    if (keyword.body.direct == nullptr) {
        return number_node([copy = *plain] { return copy.with_numbers(nullptr); });
    }
    return number_node([plain, direct = keyword.body.direct, source = plain->sources.front().number] {
        const double argument = source();
        return plain->blaming([=] { return direct(argument); });
    });
}

std::span<const ArgumentSource> Binder::routine_arguments(const Expression& call, const Routine& routine) {
    std::vector<ArgumentSource> sources;
    for (const Expression& parameter : routine.parameters()) {
        const Expression& argument = call.operands[sources.size()];
        const bool is_integer_already =
            argument.is_named() && type_of_name(argument.word) == ValueType::integer;
        if (parameter.is_text) {
            sources.push_back({.text = text_source(argument)});
        } else if (type_of_name(parameter.word) == ValueType::integer && !is_integer_already) {
            sources.push_back({.number = {.node = integer(argument)}});
        } else {
            sources.push_back({.number = number_source(argument)});
        }
    }
    return arena_.copy(sources);
}

const NumberNode* Binder::routine_number(const Expression& call, const Routine& routine) {
    if (const LocatedFault* const fault = routine.definition->fault.get()) {
        return number_node([fault]() -> double { throw LocatedFault(*fault); });
    }
    Callee* const callee = &engine_.code().callee(routine);
    const bool is_simple = engine_.specialises() && callee->text_parameters.empty() &&
                           call.operands.size() <= RoutineCall::usual_numbers;
    if (is_simple && call.operands.size() == 1 &&
        type_of_name(routine.parameters().front().word) == ValueType::real) {
        return std::visit(
            [&](auto shape) {
                return number_node([engine = &engine_, callee, shape] {
                    std::array argument{finite(shape)};
                    return engine->call(*callee, std::span(argument));
                });
            },
            operand(call.operands.front()));
    }
    const RoutineCall plain{&engine_, callee, routine_arguments(call, routine)};
    return is_simple ? number_node([plain] { return plain.with_few_numbers(); })
                     : number_node([plain] { return plain(nullptr); });
}

const TextNode* Binder::routine_text(const Expression& call, const Routine& routine) {
    if (const LocatedFault* const fault = routine.definition->fault.get()) {
        return text_node([fault](Text&) -> TextView { throw LocatedFault(*fault); });
    }
    return text_node([plain = RoutineCall{&engine_, &engine_.code().callee(routine),
                                          routine_arguments(call, routine)}](Text& scratch) {
        plain(&scratch);
        return TextView(scratch);
    });
}

/// A command or a call as a statement. A function's value is dropped.
const Action& Binder::invocation() {
    const Expression& call = statement_.operands.front();
    const Meaning meaning = resolver_.of_statement(statement_);
    if (meaning.routine != nullptr) {
        return sequential<Pace::open_ended>([node = routine_number(call, *meaning.routine)] { (*node)(); });
    }
    const KeywordCall& plain = keyword_call(call, *meaning.keyword);
    if (engine_.specialises() && takes_only_numbers(plain) &&
        meaning.keyword->body.result != ResultKind::text) {
        return sequential<Pace::open_ended>([plain] { plain.with_numbers(nullptr); });
    }
    return sequential<Pace::open_ended>([&plain] {
        Text unused_result;
        plain(&unused_result);
    });
}

} // namespace pano
