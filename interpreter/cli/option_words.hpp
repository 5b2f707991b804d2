// The command line, sorted into options but not yet understood.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace pano {

struct OptionWords {
    /// Each option that was given, under its long name, with its values in order.
    std::map<std::string, std::vector<std::string>> options;
    std::vector<std::string> others;

    bool has(const std::string& name) const { return options.contains(name); }
    /// The last one given, or nothing.
    const std::string* value(const std::string& name) const {
        return has(name) ? &options.at(name).back() : nullptr;
    }
};

/// Throws a Fault for an unknown option, and for a value that is missing or unwanted.
OptionWords sort_words(std::span<const std::string> words);

} // namespace pano
