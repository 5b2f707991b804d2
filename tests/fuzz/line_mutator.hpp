// Changes a program by whole lines and numbers. Most changes to single bytes only make a syntax error, and
// the run stops there.
#pragma once

#include <cstddef>
#include <span>

namespace pano {

/// The program is the first `size` bytes of `room`, and its new size is returned. New lines are calls of
/// keywords, lines of their examples, or taken from `more_lines`.
std::size_t mutate_program(std::span<char> room, std::size_t size, unsigned seed,
                           std::span<const char* const> more_lines);

} // namespace pano
