#include "interpreter/prompt/draft.hpp"

#include "interpreter/prompt/words.hpp"

#include <algorithm>
#include <map>

namespace pano {
namespace {

using Renaming = std::map<std::string, std::string>;

/// A handler that is merely bound to an event is not called: it must follow the latest definition.
bool is_call(const std::vector<Word>& words, std::size_t index) {
    return words[index].is_before_bracket ||
           (index > 0 && (words[index - 1].name == "gosub" || words[index - 1].name == "goto"));
}

/// Renames the calls, and the names in the lines that define or place them.
Text renamed(TextView code, const Renaming& renaming) {
    std::set<std::size_t> label_starts;
    for (const OutlinedStatement& statement : outline_of(code).statements) {
        if (statement.kind == StatementKind::label) {
            label_starts.insert(statement.start);
        }
    }
    Text text(code);
    const std::vector<Word> words = words_of(code);
    for (std::size_t index = words.size(); index-- > 0;) {
        const Word& word = words[index];
        if (renaming.contains(word.name) && (is_call(words, index) || label_starts.contains(word.start))) {
            text.replace(word.start, word.length, from_utf8(renaming.at(word.name)));
        }
    }
    return text;
}

Text as_lines(TextView code) {
    const std::size_t first = code.find_first_not_of(U" :\n");
    if (first == TextView::npos) {
        return {};
    }
    const std::size_t line_start = code.rfind(U'\n', first) + 1;
    code.remove_prefix(code.find(U':', line_start) < first ? first : line_start);
    return Text(code.substr(0, code.find_last_not_of(U" \n") + 1)) + U'\n';
}

} // namespace

void Draft::add_step(TextView code, bool only_prints) {
    Text lines = as_lines(code);
    for (const OutlinedStatement& statement : outline_of(lines).statements) {
        if (statement.kind == StatementKind::label) {
            for (const std::string& name : statement.names) {
                retire_label(name);
                main_labels_.insert(name);
            }
        }
    }
    if (!lines.empty()) {
        steps_.push_back({std::move(lines), only_prints});
    }
}

void Draft::define(PartKind kind, const std::string& name, TextView code) {
    if (kind == PartKind::label_block) {
        retire_label(name);
    }
    const auto is_same = [&](const Definition& other) {
        return !name.empty() && other.kind == kind && other.name == name;
    };
    const Definition definition{kind, name, as_lines(code)};
    const auto earlier = std::ranges::find_if(definitions_, is_same);
    if (earlier == definitions_.end()) {
        definitions_.push_back(definition);
    } else if (earlier->code != definition.code) {
        keep_old_versions(*earlier);
        *std::ranges::find_if(definitions_, is_same) = definition;
    }
}

void Draft::retire_label(const std::string& name) {
    if (main_labels_.erase(name) == 0) {
        return;
    }
    const Renaming renaming{{name, old_name(name)}};
    for (Step& step : steps_) {
        step.code = renamed(step.code, renaming);
    }
    steps_.insert(steps_.begin(), {from_utf8("label " + renaming.at(name) + '\n')});
}

std::vector<const Draft::Definition*> Draft::called_from(TextView code) const {
    std::vector<const Definition*> called;
    const auto visit = [&](TextView caller) {
        const std::vector<Word> words = words_of(caller);
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (!is_call(words, index)) {
                continue;
            }
            const PartKind kind = words[index].is_before_bracket ? PartKind::routine : PartKind::label_block;
            for (const Definition& definition : definitions_) {
                if (definition.kind == kind && definition.name == words[index].name &&
                    std::ranges::count(called, &definition) == 0) {
                    called.push_back(&definition);
                }
            }
        }
    };
    visit(code);
    for (std::size_t visited = 0; visited < called.size();) {
        visit(called[visited++]->code);
    }
    return called;
}

bool Draft::leads_to(TextView code, const Definition& target) const {
    return std::ranges::count(called_from(code), &target) > 0;
}

void Draft::keep_old_versions(const Definition& outdated) {
    std::erase_if(steps_,
                  [&](const Step& step) { return step.only_prints && leads_to(step.code, outdated); });

    // Whatever stands between a step and the outdated definition needs a copy too.
    Renaming renaming;
    std::vector<Definition> copies;
    for (const Step& step : steps_) {
        for (const Definition* called : called_from(step.code)) {
            if (!renaming.contains(called->name) &&
                (called == &outdated || leads_to(called->code, outdated))) {
                copies.push_back(
                    {called->kind, renaming[called->name] = old_name(called->name), called->code});
            }
        }
    }
    if (copies.empty()) {
        return;
    }
    for (Step& step : steps_) {
        step.code = renamed(step.code, renaming);
    }
    for (Definition& copy : copies) {
        if (copy.kind == PartKind::label_block) {
            steps_.insert(steps_.begin(), {from_utf8("label " + copy.name + '\n')});
        }
        copy.code = renamed(copy.code, renaming);
        definitions_.push_back(std::move(copy));
    }
}

std::string Draft::old_name(const std::string& name) {
    return "old" + std::to_string(++versions_) + '_' + name;
}

Text Draft::code_reached_from(TextView code) const {
    Text reached(code);
    for (const Definition* definition : called_from(code)) {
        reached += U'\n' + definition->code;
    }
    return reached;
}

bool Draft::has_data_after_end() const {
    return std::ranges::any_of(definitions_, [](const Definition& definition) {
        return names_among(definition.code).contains("data");
    });
}

Text Draft::text() const {
    Text main_part;
    for (const Step& step : steps_) {
        main_part += step.code;
    }
    Text definitions;
    for (const Definition& definition : definitions_) {
        definitions += definition.code.empty() ? U"" : U'\n' + definition.code;
    }
    return definitions.empty() ? main_part : main_part + U"end\n" + definitions;
}

Text Draft::definition_of(const std::string& name) const {
    const auto found = std::ranges::find(definitions_, name, &Definition::name);
    return found == definitions_.end() ? Text() : found->code;
}

} // namespace pano
