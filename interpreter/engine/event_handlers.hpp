// The labels and subs that are bound to events. They are kept by name, so a redefinition takes effect at
// once.
#pragma once

#include "interpreter/syntax/tree.hpp"

#include <deque>
#include <string>
#include <vector>

namespace pano {

class Engine;

class EventHandlers {
public:
    struct Running {
        const std::string& name;
        const Running* outer;
    };

    explicit EventHandlers(Engine& engine) : engine_(engine) {}

    /// Fails if the name is neither a sub nor a declared label.
    Handler named(const Expression& name);
    void run(Handler handler);
    /// Null if no handler is running.
    const Running* innermost() const { return innermost_; }

    /// Resumes the handlers that failed in the label or the routine of this name.
    void note_definition(const std::string& name);

private:
    struct Entry {
        std::string name;
        /// Unless it is empty, the handler is suspended until one of these is defined again.
        std::vector<std::string> failed_in;
    };

    Engine& engine_;
    std::deque<Entry> entries_;
    const Running* innermost_ = nullptr;
};

} // namespace pano
