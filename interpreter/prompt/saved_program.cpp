// A saved program is what the user typed, in order, since that is what they will want to read and edit. Three
// things keep a plain transcript from reaching the same state, and each is mended here:
//
// - The prompt is lenient. What it let pass is spelt out: `dim`, `label`, `free` and `print`.
// - Some entries do not run to their end. They are cut before the block in which they stopped.
// - Some values cannot be had again: they came from `rnd`, from the user, from a timer, or from a line that
// was
//   cut. The writer therefore follows two sets of values, the prompt's and those that the text so far would
//   give. Where they differ it writes an assignment, before the first step that needs it or else at the end.
#include "interpreter/prompt/saved_program.hpp"

#include "interpreter/prompt/variable_text.hpp"
#include "interpreter/prompt/words.hpp"
#include "runtime/support/messages/prompt.hpp"

#include <algorithm>
#include <utility>

namespace pano {
namespace {

NameSet names_among(TextView code) {
    NameSet names;
    for (const Word& word : words_of(code)) {
        names.insert(word.name);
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

/// The index of the first statement that lies outside every block, going back from that one.
std::size_t outermost_around(const Outline& outline, std::size_t index) {
    while (index > 0 && outline.statements[index].depth > 0) {
        --index;
    }
    return index;
}

/// With `print` before a lone expression, and a stored label on a line of its own.
Text code_of(const JournalEntry& entry) {
    Text code = entry.source.text;
    if (entry.result.is_expression) {
        return U"print " + Text(without_outer_blanks(code));
    }
    const std::size_t rest = code.find_first_not_of(U' ', code.find(U':') + 1);
    if (entry.result.is_stored_label && rest != Text::npos && code[rest] != U'\n') {
        code.insert(rest, U"\n");
    }
    return code;
}

/// Where the text that can be run again ends, and which line failed.
struct Cut {
    std::size_t offset = Text::npos;
    int line = -1;
};

Cut cut_of(const JournalEntry& entry, const Outline& outline, const std::vector<Part>& parts) {
    if (entry.uses_locals) {
        return {0};
    }
    if (entry.stopped_at.empty()) {
        return {};
    }
    Cut cut{0};
    std::size_t first_jump = Text::npos;
    for (std::size_t index = 0; index < outline.statements.size(); ++index) {
        const OutlinedStatement& statement = outline.statements[index];
        if (std::ranges::none_of(parts, [&](const Part& part) {
                return part.kind == PartKind::main && part.start <= statement.start &&
                       statement.start < part.end;
            })) {
            continue;
        }
        const std::size_t column = statement.start - (outline.code.rfind(U'\n', statement.start) + 1) + 1;
        if (std::ranges::any_of(entry.stopped_at, [&](const Location& place) {
                return place.file == entry.source.name &&
                       place.line == entry.source.first_line + statement.line &&
                       std::cmp_greater_equal(place.column, column);
            })) {
            cut = {outline.statements[outermost_around(outline, index)].start, statement.line};
        }
        // A jump may lead into the part that is cut off.
        if (statement.kind == StatementKind::go_to) {
            first_jump = std::min(first_jump, outline.statements[outermost_around(outline, index)].start);
        }
    }
    return {std::min(cut.offset, first_jump), entry.result.outcome == Outcome::failed ? cut.line : -1};
}

class ProgramWriter {
public:
    ProgramWriter(const KeywordTable& keywords, Language language)
        : keywords_(keywords), language_(language) {}

    void add(const JournalEntry& entry) {
        apply_changes(entry.changes_before, actual_);
        if (entry.result.is_refused) {
            return;
        }
        const Outline outline = outline_of(code_of(entry));
        const std::vector<Part> parts = parts_of(outline, !entry.result.is_stored_label);
        const Cut cut = entry.result.is_expression && !entry.stopped_at.empty()
                            ? Cut{0, 0}
                            : cut_of(entry, outline, parts);

        const std::size_t own_data = start_of_own_data(entry, outline);

        Text step;
        for (const Part& part : parts) {
            const std::size_t end =
                part.kind == PartKind::main ? std::clamp(cut.offset, part.start, part.end) : part.end;
            Text code = outline.code.substr(part.start, end - part.start);
            if (own_data >= part.start && own_data < end) {
                code.insert(own_data - part.start, point_to_data() + U":\n");
            }
            if (part.kind == PartKind::main) {
                step += code;
            } else {
                draft().define(part.kind, part.name, code);
            }
        }
        if (cut.offset != Text::npos) {
            step.erase(step.find_last_not_of(U" :") + 1);
        }
        add_step(entry, step, cut.offset == Text::npos);
        add_unfinished_lines(entry, outline, parts, cut);
        for (const Part& part : parts) {
            if (part.kind == PartKind::label_block && entry.result.is_stored_label) {
                draft().add_step(declaring_new_labels({part.name}));
            }
        }
    }

    SavedProgram finish(const Changes& latest) {
        apply_changes(latest, actual_);
        NameSet names;
        for (const Values* values : {&actual_, &replayed_}) {
            for (const auto& variable : *values) {
                names.insert(variable.first);
            }
        }
        restore(names);
        return std::move(program_);
    }

private:
    Draft& draft() { return program_.draft; }

    Text comment(const Phrase& phrase) const { return U"' " + from_utf8(phrase.in(language_)) + U'\n'; }

    /// A pasted program reads its own `data` first. This says where that is, if other `data` comes before it.
    std::size_t start_of_own_data(const JournalEntry& entry, const Outline& outline) {
        const auto data =
            std::ranges::find(outline.statements, StatementKind::data, &OutlinedStatement::kind);
        const bool follows_data = data != outline.statements.end() && std::exchange(has_data_, true);
        return follows_data && entry.kind == EntryKind::whole ? data->start : Text::npos;
    }

    /// Gives the label to place before that `data`.
    Text point_to_data() {
        Text label = new_label("own_data");
        draft().add_step(U"label " + label + U" : restore_label " + label);
        return label;
    }

    Text new_label(const std::string& stem) { return from_utf8(stem + std::to_string(++label_count_)); }

    void add_step(const JournalEntry& entry, const Text& step, bool is_whole) {
        const Outline outline = outline_of(step);
        const auto is_only = [&](StatementKind kind) {
            return !outline.statements.empty() &&
                   std::ranges::all_of(outline.statements,
                                       [&](const auto& statement) { return statement.kind == kind; });
        };
        const Text reached = draft().code_reached_from(step);
        const NameSet words = names_among(reached);
        // A mere look at a value is not worth the lines that would set that value.
        if (entry.result.is_expression && reached == step &&
            std::ranges::any_of(words, [this](const std::string& name) { return differs(name); })) {
            return apply_changes(entry.changes, actual_);
        }
        restore(words);
        declare_for(entry, words);
        if (is_only(StatementKind::data) && draft().has_data_after_end()) {
            draft().define(PartKind::other, "", step);
        } else {
            draft().add_step(made_strict(outline), is_only(StatementKind::print) && entry.changes.empty());
        }

        follow_values(entry, reached, is_whole);
    }

    /// Works out what the step just added leaves in the variables of the saved program.
    void follow_values(const JournalEntry& entry, const Text& reached, bool is_whole) {
        const NameSet words = names_among(reached);
        const bool is_repeatable = is_whole && !entry.was_paused && gives_same_values(words);
        for (const auto& [name, variable] : entry.changes) {
            // A change to a variable that the step does not name is a handler's, unless an included file made
            // it.
            if ((words.contains(name) || words.contains("include")) &&
                (is_whole || replayed_.contains(name))) {
                apply_changes({{name, variable}}, replayed_);
            }
        }
        apply_changes(entry.changes, actual_);
        for (const std::string& name : entry.result.replaced_variables) {
            if (is_whole && actual_.contains(name)) {
                replayed_[name] = actual_[name];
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

    /// Spells out what the prompt did unasked.
    void declare_for(const JournalEntry& entry, const NameSet& words) {

        for (const std::string& name : entry.result.replaced_variables) {
            if (words.contains(name) && replayed_.erase(name) > 0) {
                draft().add_step(from_utf8("free " + name));
            }
        }
        // An entry that is still paused has not said yet which names it declared.
        std::vector<std::string> implied = entry.result.implied_variables;
        for (const auto& [name, variable] : entry.changes) {
            if (entry.was_paused && variable && !words.contains("dim")) {
                implied.push_back(name);
            }
        }
        for (const std::string& name : implied) {
            if (words.contains(name) && !replayed_.contains(name)) {
                draft().add_step(declaration({.name = name}));
            }
        }
        if (words.contains("dim") && (entry.was_paused || !entry.stopped_at.empty())) {
            perhaps_declared_.insert(words.begin(), words.end());
        }
    }

    /// A program may declare a label only once.
    Text declaring_new_labels(const std::vector<std::string>& names) {
        std::string list;
        for (const std::string& name : names) {
            list += labels_.insert(name).second ? ", " + name : "";
        }
        return from_utf8(list.empty() ? list : "label" + list.substr(1));
    }

    /// `end` and `terminate` went back to the prompt. Here they must go on to the next step.
    Text made_strict(const Outline& step) {
        Text label;
        Text code = step.code;
        for (std::size_t index = step.statements.size(); index-- > 0;) {
            const OutlinedStatement& statement = step.statements[index];
            if (statement.kind == StatementKind::end || statement.kind == StatementKind::terminate) {
                label = label.empty() ? new_label("after_end") : label;
                code.replace(statement.start, statement.end - statement.start, U"goto " + label);
            } else if (statement.kind == StatementKind::declare_labels) {
                code.replace(statement.start, statement.end - statement.start,
                             declaring_new_labels(statement.names));
            }
        }
        return label.empty() ? code : U"label " + label + U'\n' + code + label + U":\n";
    }

    /// Keeps the `data` of the part that was cut off, and the rest of it as comments, but not a line that
    /// failed.
    void add_unfinished_lines(const JournalEntry& entry, const Outline& outline,
                              const std::vector<Part>& parts, Cut cut) {
        Text lines;
        int line = -1;
        for (const OutlinedStatement& statement : outline.statements) {
            const auto part =
                std::ranges::find_if(parts, [&](const Part& next) { return statement.start < next.end; });
            if (statement.start < cut.offset || part == parts.end() || part->kind != PartKind::main ||
                entry.uses_locals) {
                continue;
            }
            if (statement.kind == StatementKind::data) {
                draft().add_step(outline.code.substr(statement.start, statement.end - statement.start));
            } else if (statement.line != line && statement.line != cut.line) {
                const std::size_t start =
                    std::max(outline.code.rfind(U'\n', statement.start) + 1, cut.offset);
                lines += U"' " + outline.code.substr(start, outline.code.find(U'\n', start) + 1 - start);
            }
            line = statement.line;
        }
        // Of a typed block that failed, the user wants nothing.
        if (!lines.empty() && (entry.result.outcome != Outcome::failed || entry.kind == EntryKind::whole)) {
            draft().add_step(comment(messages::lines_not_finished) + lines);
        }
    }

    /// False if the step may depend on chance, on the time or on the user.
    bool gives_same_values(const NameSet& words) const {
        return std::ranges::none_of(words, [&](const std::string& word) {
            // Long drawings look at the keyboard only to know when to give up.
            if (actual_.contains(word) || (word == "scancode" && words.contains("terminate"))) {
                return false;
            }
            return word == "rnd" || word == "input" || word == "pause" ||
                   std::ranges::any_of(keywords_.named(word), [](const Keyword& keyword) {
                       const bool gives_value =
                           keyword.kind == KeywordKind::function || keyword.kind == KeywordKind::variable;
                       return gives_value && keyword.area != Area::core && keyword.area != Area::math &&
                              keyword.area != Area::string && keyword.area != Area::noise &&
                              keyword.area != Area::draw && keyword.area != Area::window &&
                              keyword.area != Area::file;
                   });
        });
    }

    Text declaration(const VariableListing& variable) {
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

    bool differs(const std::string& name) const {
        if (!actual_.contains(name) || !replayed_.contains(name)) {
            return actual_.contains(name) != replayed_.contains(name);
        }
        return unknown_.contains(name) || !have_same_values(replayed_.at(name), actual_.at(name));
    }

    /// Brings these variables of the saved program to the state that they had at the prompt.
    void restore(const NameSet& names) {
        Text code;
        for (const std::string& name : names) {
            if (!differs(name)) {
                continue;
            }
            unknown_.erase(name);
            if (const auto wanted = actual_.find(name); wanted != actual_.end()) {
                code += restoring(wanted->second,
                                  !replayed_.contains(name) || replayed_[name].sizes != wanted->second.sizes);
            } else {
                replayed_.erase(name);
                code += from_utf8("free " + name + '\n');
            }
        }
        if (!code.empty()) {
            draft().add_step(comment(messages::values_at_prompt) + code);
        }
    }

    Text restoring(const VariableListing& variable, bool is_new) {
        Text declared = is_new ? declaration(variable) : U"";
        replayed_[variable.name] = variable;
        if (!is_listed_whole(variable)) {
            program_.uncertain_arrays.insert(variable.name);
            return declared;
        }
        return declared + assignments_of(variable, is_new);
    }

    const KeywordTable& keywords_;
    Language language_;
    SavedProgram program_;

    /// At the prompt, and in the saved program, at the point that the writer has reached.
    Values actual_;
    Values replayed_;
    /// Declared in the saved program, with values that cannot be foreseen.
    NameSet unknown_;
    /// The words of steps that were cut, or paused, somewhere around a `dim`.
    NameSet perhaps_declared_;
    NameSet labels_;
    int label_count_ = 0;
    bool has_data_ = false;
};

} // namespace

SavedProgram saved_program(const Journal& journal, const Session& session, const KeywordTable& keywords,
                           Language language) {
    ProgramWriter writer(keywords, language);
    for (const JournalEntry& entry : journal.entries()) {
        writer.add(entry);
    }
    return writer.finish(journal.latest_changes(session));
}

} // namespace pano
