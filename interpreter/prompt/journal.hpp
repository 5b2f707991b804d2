// What has happened at the prompt, from which `.list` and `.save` make a program.
#pragma once

#include "interpreter/session/session.hpp"

#include <deque>
#include <map>
#include <optional>

namespace pano {

/// The globals, by name.
using Values = std::map<std::string, VariableListing>;
/// The new state of each variable that changed; nothing for one that was freed.
using Changes = std::map<std::string, std::optional<VariableListing>>;

/// The journal does not follow the values of a larger array.
inline constexpr std::size_t most_followed_elements = 10'000;

bool have_same_values(const VariableListing& one, const VariableListing& other);

struct JournalEntry {
    SourceText source;
    EntryKind kind = EntryKind::typed;
    EntryResult result;
    /// Where it failed or is paused, with the lines that led there. Empty once it has run to its end.
    std::vector<Location> stopped_at;
    bool was_paused = false;
    /// It was typed in a paused routine, and means nothing outside it.
    bool uses_locals = false;
    /// What handlers, or a paused program that went on, did since the entry before.
    Changes changes_before;
    Changes changes;
};

class Journal {
public:
    /// Call it just before the source runs. Entries nest, since more can be typed while one is paused.
    void open_entry(const SourceText& source, EntryKind kind, const Session& session);
    /// The innermost open entry, if there is one, is paused there.
    void pause_entry(const Location& place, const Session& session);
    void close_entry(const EntryResult& result, const Session& session);

    const std::deque<JournalEntry>& entries() const { return entries_; }
    /// What has changed since the last entry.
    Changes latest_changes(const Session& session) const;

private:
    Changes take_changes(const Session& session);

    std::deque<JournalEntry> entries_;
    std::vector<std::size_t> open_;
    Values values_;
};

void apply_changes(const Changes& changes, Values& values);

} // namespace pano
