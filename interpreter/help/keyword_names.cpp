#include "interpreter/help/keyword_names.hpp"

#include <array>

namespace pano {

std::string_view kind_name(KeywordKind kind) {
    constexpr std::array names{"command", "function", "variable", "statement", "operator", "directive"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view area_name(Area area) {
    constexpr std::array names{"core", "math",   "string", "time",    "console", "noise",
                               "draw", "window", "input",  "event",   "sprite",  "sound",
                               "file", "widget", "system", "scene3d", "windows"};
    return names.at(static_cast<std::size_t>(area));
}

} // namespace pano
