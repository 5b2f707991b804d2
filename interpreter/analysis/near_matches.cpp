#include "interpreter/analysis/near_matches.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pano {
namespace {

/// Counts the letters added, dropped, changed or swapped with their neighbour.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> before_last(to.size() + 1);
    std::vector<std::size_t> last(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(last.begin(), last.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] =
                std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
        std::swap(before_last, last);
        std::swap(last, row);
    }
    return last.back();
}

std::string_view without_suffix(std::string_view name) {
    return name.substr(0, name.find_first_of("%$"));
}

} // namespace

std::vector<std::string_view> near_matches(std::string_view word,
                                           std::span<const std::string_view> candidates) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word) {
        return {};
    }
    const std::string_view stem = without_suffix(word);
    const std::size_t tolerance = std::min<std::size_t>(stem.size() / 3, 3);
    std::vector<std::pair<std::size_t, std::string_view>> near;
    for (const std::string_view candidate : candidates) {
        const std::string_view other = without_suffix(candidate);
        if (candidate == word || other.size() > stem.size() + tolerance ||
            stem.size() > other.size() + tolerance) {
            continue;
        }
        if (const std::size_t distance = edit_distance(stem, other); distance <= tolerance) {
            const bool same_suffix = word.substr(stem.size()) == candidate.substr(other.size());
            near.emplace_back(2 * distance + (same_suffix ? 0 : 1), candidate);
        }
    }
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    std::vector<std::string_view> words(near.size());
    std::ranges::transform(near, words.begin(), [](const auto& match) { return match.second; });
    return words;
}

} // namespace pano
