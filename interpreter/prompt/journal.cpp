#include "interpreter/prompt/journal.hpp"

#include "interpreter/prompt/words.hpp"

#include <algorithm>
#include <set>

namespace pano {
namespace {

std::vector<Location> with_callers(const Location& place, const std::vector<Caller>& callers) {
    std::vector<Location> places{place};
    for (const Caller& caller : callers) {
        places.push_back(caller.location);
    }
    return places;
}

bool names_a_local(TextView code, const Session& session) {
    const std::vector<Word> words = words_of(code);
    return std::ranges::any_of(session.variables(0), [&](const VariableListing& variable) {
        return variable.is_local && std::ranges::count(words, variable.name, &Word::name) > 0;
    });
}

} // namespace

bool have_same_values(const VariableListing& one, const VariableListing& other) {
    return one.sizes == other.sizes && one.numbers == other.numbers && one.texts == other.texts;
}

void apply_changes(const Changes& changes, Values& values) {
    for (const auto& [name, variable] : changes) {
        if (variable) {
            values[name] = *variable;
        } else {
            values.erase(name);
        }
    }
}

void Journal::open_entry(const SourceText& source, EntryKind kind, const Session& session) {
    entries_.push_back({.source = source,
                        .kind = kind,
                        .uses_locals = !open_.empty() && names_a_local(source.text, session),
                        .changes_before = take_changes(session)});
    open_.push_back(entries_.size() - 1);
}

void Journal::pause_entry(const Location& place, const Session& session) {
    if (open_.empty()) {
        return;
    }
    JournalEntry& entry = entries_[open_.back()];
    entry.stopped_at = with_callers(place, session.callers());
    if (!entry.was_paused) {
        entry.was_paused = true;
        entry.changes = take_changes(session);
    }
}

void Journal::close_entry(const EntryResult& result, const Session& session) {
    JournalEntry& entry = entries_[open_.back()];
    open_.pop_back();
    entry.result = result;
    if (!entry.was_paused) {
        entry.changes = take_changes(session);
    }
    if (result.outcome == Outcome::failed) {
        entry.stopped_at = with_callers(session.failure().location, session.failure().callers);
    } else if (result.outcome == Outcome::interrupted) {
        entry.stopped_at.emplace_back();
    } else {
        entry.stopped_at.clear();
    }
}

Changes Journal::latest_changes(const Session& session) const {
    Changes changes;
    std::set<std::string> names;
    for (VariableListing& variable : session.variables(most_followed_elements)) {
        if (variable.is_local) {
            continue;
        }
        const std::string& name = *names.insert(variable.name).first;
        if (const auto earlier = values_.find(name);
            earlier == values_.end() || !have_same_values(earlier->second, variable)) {
            changes.emplace(name, std::move(variable));
        }
    }
    for (const auto& earlier : values_) {
        if (!names.contains(earlier.first)) {
            changes.emplace(earlier.first, std::nullopt);
        }
    }
    return changes;
}

Changes Journal::take_changes(const Session& session) {
    Changes changes = latest_changes(session);
    apply_changes(changes, values_);
    return changes;
}

} // namespace pano
