// The programs of examples/, which the build copies into the executable.
#pragma once

#include <string_view>
#include <vector>

namespace pano {

struct Example {
    /// Its folder: `noise`, `games`...
    std::string_view group;
    std::string_view name;
    std::string_view source;
};

/// Sorted by group, then by name. embed_examples.cmake writes its definition.
std::vector<Example> embedded_examples();

} // namespace pano
