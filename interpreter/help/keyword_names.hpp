// The fixed names of keyword kinds and areas, which are the same in every language.
#pragma once

#include "runtime/builtins/keyword.hpp"

#include <string_view>

namespace pano {

/// As `--keywords` writes it.
std::string_view kind_name(KeywordKind kind);
/// As `--help TOPIC` takes it.
std::string_view area_name(Area area);

} // namespace pano
