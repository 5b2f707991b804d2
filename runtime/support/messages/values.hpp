// Messages 1 to 49: values that any keyword may refuse.
#pragma once

#include "runtime/support/fault.hpp"

namespace pano::messages {

inline constexpr Message out_of_range{1, "{0} must be between {2} and {3}, but it is {1}",
                                      "{0} doit être entre {2} et {3}, mais vaut {1}"};
inline constexpr Message too_small{2, "{0} must be at least {2}, but it is {1}",
                                   "{0} doit valoir au moins {2}, mais vaut {1}"};
inline constexpr Message not_positive{3, "{0} must be above 0, but it is {1}",
                                      "{0} doit dépasser 0, mais vaut {1}"};
inline constexpr Message division_by_zero{4, "division by zero", "division par zéro"};
inline constexpr Message number_overflow{5, "the result is too large for a number, or is not a number",
                                         "le résultat est trop grand pour un nombre, ou n'est pas un nombre"};
inline constexpr Message string_too_long{6, "this string would hold {0} characters, and the limit is {1}",
                                         "cette chaîne ferait {0} caractères, et la limite est de {1}"};
inline constexpr Message out_of_memory{7, "there is not enough memory for this",
                                       "il n'y a pas assez de mémoire pour cela"};
inline constexpr Message not_a_number{8, "\"{0}\" is not a number", "\"{0}\" n'est pas un nombre"};

} // namespace pano::messages
