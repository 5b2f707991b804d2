#include "interpreter/prompt/replayed_values.hpp"

#include "interpreter/prompt/outline.hpp"
#include "interpreter/prompt/variable_text.hpp"

#include <algorithm>
#include <array>

namespace pano {
namespace {

NameSet names_dimensioned_in(TextView code) {
    NameSet names;
    for (const OutlinedStatement& statement : outline_of(code).statements) {
        if (statement.kind == StatementKind::dim) {
            names.insert(statement.names.begin(), statement.names.end());
        }
    }
    return names;
}

bool fills_an_argument(TextView command, const KeywordTable& keywords) {
    const std::vector<Word> words = words_of(command);
    const Keyword* keyword =
        words.empty() ? nullptr : keywords.find(words.front().name, KeywordKind::command);
    return keyword != nullptr && std::ranges::any_of(keyword->body.arguments, [](ArgumentKind kind) {
               return kind == ArgumentKind::variable || kind == ArgumentKind::real_array;
           });
}

NameSet names_assigned_in(TextView code, const KeywordTable& keywords) {
    const Outline outline = outline_of(code);
    NameSet names;
    for (const OutlinedStatement& statement : outline.statements) {
        const TextView text = TextView(outline.code).substr(statement.start, statement.end - statement.start);
        if (statement.kind == StatementKind::command && fills_an_argument(text, keywords)) {
            names.merge(names_among(text));
        } else if (statement.kind != StatementKind::dim) {
            names.insert(statement.names.begin(), statement.names.end());
        }
    }
    return names;
}

bool reads_the_outside(const Keyword& keyword) {
    constexpr std::array steady_areas{Area::core, Area::math,   Area::string, Area::noise,
                                      Area::draw, Area::window, Area::file};
    return (keyword.kind == KeywordKind::function || keyword.kind == KeywordKind::variable) &&
           std::ranges::count(steady_areas, keyword.area) == 0;
}

} // namespace

Text ReplayedValues::prepare(const JournalEntry& entry, TextView step, TextView reached) {
    const NameSet words = names_among(reached);
    const NameSet dimensioned = names_dimensioned_in(reached);
    Text code;
    // A `dim` of the step itself gets its `free` in place, but one in a routine cannot.
    for (const std::string& name : entry.result.replaced_variables) {
        if (dimensioned.contains(name) && !names_dimensioned_in(step).contains(name) &&
            replayed_.erase(name) > 0) {
            code += from_utf8("free " + name + '\n');
        }
    }
    // An entry that is still paused has not said yet which names it declared.
    std::vector<std::string> implied = entry.result.implied_variables;
    for (const auto& [name, variable] : entry.changes) {
        if (entry.was_paused && variable && !dimensioned.contains(name) && !words.contains("include")) {
            implied.push_back(name);
        }
    }
    for (const std::string& name : implied) {
        if (words.contains(name) && !replayed_.contains(name)) {
            code += declaration({.name = name});
        }
    }
    if (entry.was_paused || !entry.stopped_at.empty()) {
        perhaps_declared_.insert(dimensioned.begin(), dimensioned.end());
    }
    return code;
}

void ReplayedValues::follow(const JournalEntry& entry, TextView reached, bool is_whole) {
    const NameSet words = names_among(reached);
    const bool is_repeatable = is_whole && !entry.was_paused && gives_same_values(words);
    note_at_prompt(entry.changes);
    for (const auto& [name, variable] : entry.changes) {
        // A change to a variable that the step does not name is a handler's, or else an included file's.
        if ((words.contains(name) || words.contains("include")) && (is_whole || replayed_.contains(name))) {
            apply_changes({{name, variable}}, replayed_);
        }
    }
    // The journal sees no change in a variable that was replaced by its like, or declared and freed at once.
    for (const auto* names : {&entry.result.replaced_variables, &entry.result.implied_variables}) {
        for (const std::string& name : *names) {
            if (is_whole && words.contains(name)) {
                apply_changes({{name, actual_.contains(name) ? std::optional(actual_[name]) : std::nullopt}},
                              replayed_);
            }
        }
    }
    if (is_repeatable) {
        return;
    }
    const NameSet assigned = names_assigned_in(reached, keywords_);
    for (const auto& [name, variable] : replayed_) {
        if (assigned.contains(name) || (words.contains(name) && !is_listed_whole(variable))) {
            unknown_.insert(name);
        }
    }
}

/// False if code with these words may depend on chance, on the time or on the user.
bool ReplayedValues::gives_same_values(const NameSet& words) const {
    return std::ranges::none_of(words, [&](const std::string& word) {
        // Long drawings look at the keyboard only to know when to give up.
        if (actual_.contains(word) || (word == "scancode" && words.contains("terminate"))) {
            return false;
        }
        return word == "rnd" || word == "input" || word == "pause" ||
               std::ranges::any_of(keywords_.named(word), reads_the_outside);
    });
}

Text ReplayedValues::restore(const NameSet& names) {
    Text code;
    for (const std::string& name : names) {
        if (!differs(name)) {
            continue;
        }
        unknown_.erase(name);
        if (actual_.contains(name)) {
            code += restoring(actual_[name]);
        } else {
            replayed_.erase(name);
            code += from_utf8("free " + name + '\n');
        }
    }
    return code;
}

Text ReplayedValues::restoring(const VariableListing& variable) {
    const bool is_new =
        !replayed_.contains(variable.name) || replayed_[variable.name].sizes != variable.sizes;
    Text code = is_new ? declaration(variable) : U"";
    replayed_[variable.name] = variable;
    if (is_listed_whole(variable)) {
        code += assignments_of(variable, is_new);
    } else {
        uncertain_arrays_.insert(variable.name);
    }
    return code;
}

Text ReplayedValues::declaration(const VariableListing& variable) {
    const Text name = from_utf8(variable.name);
    Text code;
    if (replayed_.contains(variable.name)) {
        code = U"free " + name + U'\n';
    } else if (perhaps_declared_.erase(variable.name) > 0) {
        code = U"if variable(\"" + name + U"\") = 1 then free " + name + U'\n';
    }
    replayed_[variable.name] = variable;
    return code + U"dim " + declaration_of(variable) + U'\n';
}

bool ReplayedValues::differs(const std::string& name) const {
    if (!actual_.contains(name) || !replayed_.contains(name)) {
        return actual_.contains(name) != replayed_.contains(name);
    }
    return unknown_.contains(name) || !have_same_values(replayed_.at(name), actual_.at(name));
}

NameSet ReplayedValues::all_names() const {
    NameSet names;
    for (const Values* values : {&actual_, &replayed_}) {
        for (const auto& variable : *values) {
            names.insert(variable.first);
        }
    }
    return names;
}

} // namespace pano
