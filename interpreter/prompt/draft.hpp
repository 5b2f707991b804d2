// The text of a program that is being put together from the entries of the prompt: a main part, then `end`,
// then the definitions.
#pragma once

#include "interpreter/prompt/outline.hpp"
#include "interpreter/prompt/words.hpp"

#include <string>
#include <vector>

namespace pano {

class Draft {
public:
    /// A step that `only_prints` is dropped once what it calls is defined again.
    void add_step(TextView code, bool only_prints = false);
    /// Takes the place of an earlier one of that name. The steps that called that one get a copy of it under
    /// another name, since what they did is part of the state.
    void define(PartKind kind, const std::string& name, TextView code);

    /// The code, followed by every definition that it may call.
    Text code_reached_from(TextView code) const;
    bool has_data_after_end() const;

    Text text() const;
    /// Empty if there is none.
    Text definition_of(const std::string& name) const;

private:
    struct Step {
        Text code;
        bool only_prints = false;
    };
    struct Definition {
        PartKind kind = PartKind::other;
        std::string name;
        Text code;
    };

    std::vector<const Definition*> called_from(TextView code) const;
    bool leads_to(TextView code, const Definition& target) const;
    void keep_old_versions(const Definition& outdated);
    /// Frees the name of a label that lies in the main part, for another to take.
    void retire_label(const std::string& name);
    std::string old_name(const std::string& name);

    std::vector<Step> steps_;
    std::vector<Definition> definitions_;
    NameSet main_labels_;
    int versions_ = 0;
};

} // namespace pano
