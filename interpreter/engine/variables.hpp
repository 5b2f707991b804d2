// The program's global variables, and the search for a name that could not be settled in advance.
#pragma once

#include "interpreter/engine/scope.hpp"

#include <span>
#include <string>
#include <unordered_map>

namespace pano {

class Variables {
public:
    explicit Variables(TextStore& texts) : texts_(texts) {}

    /// Every name has a global cell, declared or not.
    Cell& global(const std::string& name);
    const std::unordered_map<std::string, Cell>& globals() const { return globals_; }

    /// The frame's own local, then the global, and only then a caller's local. Null if there is none.
    static Cell* find(Cell& global, const Frame& frame);
    Cell* find(const std::string& name, const Frame& frame);

    /// `sizes` are as `dim` gives them. Fails beyond the limits.
    std::unique_ptr<ArrayStore> make_array(const Expression& declaration, std::span<const double> sizes);

private:
    TextStore& texts_;
    /// Before the cells, whose arrays count themselves out of it as they go.
    std::size_t array_bytes_ = 0;
    std::unordered_map<std::string, Cell> globals_;
};

} // namespace pano
