#include "interpreter/engine/event_handlers.hpp"

#include "interpreter/engine/engine.hpp"
#include "runtime/support/restorer.hpp"

#include <algorithm>

namespace pano {

Handler EventHandlers::named(const Expression& name) {
    if (const Routine* const routine = engine_.names().handler_routine(name.word); routine == nullptr) {
        engine_.require_label(name);
    } else if (routine->definition->fault) {
        throw LocatedFault(*routine->definition->fault);
    }
    const auto found = std::ranges::find(entries_, name.word, &Entry::name);
    const auto handler = static_cast<Handler>(found - entries_.begin());
    if (found == entries_.end()) {
        entries_.push_back({name.word});
    }
    return handler;
}

void EventHandlers::run(Handler handler) {
    Entry& entry = entries_[static_cast<std::size_t>(handler)];
    const Routine* const routine = engine_.names().handler_routine(entry.name);
    // A redefinition at the prompt may have given the sub parameters.
    if (!entry.failed_in.empty() || (routine != nullptr && !routine->parameters().empty())) {
        return;
    }
    Inspector& inspector = engine_.inspector();
    const Running running{entry.name, innermost_};
    const Restorer innermost(innermost_, &running);
    try {
        engine_.run_as_handler(routine, engine_.label_place(entry.name));
    } catch (const ProgramFailure& failure) {
        if (!inspector.is_at_prompt) {
            throw;
        }
        entry.failed_in = failure.routines;
        entry.failed_in.push_back(entry.name);
        inspector.report_suspension(entry.name);
        // The user has been through the debugger and given up, which also ends the wait that ran the handler.
        if (inspector.settings.pause_on_fault) {
            throw ProgramExit(ExitReason::interrupted);
        }
    }
}

void EventHandlers::note_definition(const std::string& name) {
    for (Entry& entry : entries_) {
        if (std::ranges::find(entry.failed_in, name) != entry.failed_in.end()) {
            entry.failed_in.clear();
        }
    }
}

} // namespace pano
