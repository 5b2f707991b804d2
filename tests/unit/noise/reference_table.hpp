// The reference values in tables/.
#pragma once

#include "tests/harness/folders.hpp"

#include <sstream>
#include <vector>

namespace pano {

/// The rows of numbers below the heading.
inline std::vector<std::vector<double>> reference_table(const char* name) {
    std::vector<std::vector<double>> rows;
    const auto lines =
        harness::lines_of(harness::read_file(harness::project_folder() / "tests/unit/noise/tables" / name));
    for (std::size_t at = 1; at < lines.size(); ++at) {
        std::istringstream line(lines[at]);
        rows.emplace_back();
        for (double number = 0; line >> number;) {
            rows.back().push_back(number);
        }
    }
    return rows;
}

} // namespace pano
