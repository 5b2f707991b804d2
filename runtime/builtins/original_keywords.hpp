// The keyword index of PANORAMIC 1.00, against which Pano knows what it adds and what it lacks.
#pragma once

#include "runtime/builtins/keyword.hpp"

#include <span>
#include <string_view>

namespace pano {

struct OriginalKeyword {
    std::string_view name;
    KeywordKind kind;
    Area area;
};

std::span<const OriginalKeyword> original_keywords();

} // namespace pano
