// Everything that can be found wrong with a text before it runs.
#pragma once

#include "interpreter/analysis/checker.hpp"

namespace pano {

/// Keywords that do not work here come first, once each; the rest follow the order of the text.
std::vector<Finding> review(const Unit& unit, const Names& names, const KeywordTable& keywords);

} // namespace pano
