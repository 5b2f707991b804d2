#include "runtime/widgets/models/item_list.hpp"

#include <algorithm>

namespace pano {
namespace {

constexpr std::size_t most_items_in_block = 512;

/// The letter under which a dictionary files a character.
char32_t base_letter(char32_t character) {
    constexpr TextView unaccented = U"aaaaaaaceeeeiiiidnooooo÷ouuuuyþy"; // from à to ÿ
    const char32_t lower = to_lower(character);
    if (lower >= U'à' && lower <= U'ÿ') {
        return unaccented[lower - U'à'];
    }
    return lower == U'œ' ? U'o' : lower;
}

char32_t dictionary_weight(char32_t character) {
    constexpr char32_t after_signs = 0x100;
    const char32_t letter = base_letter(character);
    const bool is_sign =
        letter < U'0' || (letter > U'9' && letter < U'a') || (letter > U'z' && letter < U'À');
    return is_sign ? letter : letter + after_signs;
}

} // namespace

bool sorts_before(TextView left, TextView right) {
    std::strong_ordering by_accents = std::strong_ordering::equal;
    for (std::size_t at = 0; at < std::min(left.size(), right.size()); ++at) {
        if (left[at] == right[at]) {
            continue;
        }
        if (const auto order = dictionary_weight(left[at]) <=> dictionary_weight(right[at]);
            std::is_neq(order)) {
            return std::is_lt(order);
        }
        if (std::is_eq(by_accents)) {
            by_accents = to_lower(left[at]) <=> to_lower(right[at]);
        }
    }
    return left.size() == right.size() ? std::is_lt(by_accents) : left.size() < right.size();
}

bool starts_like(TextView text, TextView prefix) {
    return text.size() >= prefix.size() &&
           std::equal(prefix.begin(), prefix.end(), text.begin(),
                      [](char32_t one, char32_t other) { return base_letter(one) == base_letter(other); });
}

const Text& ItemList::operator[](std::size_t index) const {
    const Block& block = blocks_[block_of(index)];
    return block.items[index - block.start];
}

Text& ItemList::operator[](std::size_t index) {
    Block& block = blocks_[block_of(index)];
    return block.items[index - block.start];
}

void ItemList::insert(std::size_t index, Text item) {
    if (blocks_.empty() || (index == size_ && blocks_.back().items.size() == most_items_in_block)) {
        blocks_.push_back({.start = size_});
    }
    const std::size_t at = block_of(index);
    std::vector<Text>& items = blocks_[at].items;
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(index - blocks_[at].start), std::move(item));
    ++size_;
    for (std::size_t later = at + 1; later < blocks_.size(); ++later) {
        ++blocks_[later].start;
    }
    if (items.size() > most_items_in_block) {
        split(at);
    }
}

void ItemList::erase(std::size_t index, std::size_t count) {
    while (count > 0) {
        const std::size_t at = block_of(index);
        std::vector<Text>& items = blocks_[at].items;
        const std::size_t first = index - blocks_[at].start;
        const std::size_t removed = std::min(count, items.size() - first);
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(first),
                    items.begin() + static_cast<std::ptrdiff_t>(first + removed));
        size_ -= removed;
        count -= removed;
        for (std::size_t later = at + 1; later < blocks_.size(); ++later) {
            blocks_[later].start -= removed;
        }
        if (items.empty()) {
            blocks_.erase(blocks_.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
}

std::size_t ItemList::sort(std::size_t followed) {
    std::vector<Text*> order;
    order.reserve(size_);
    for (Block& block : blocks_) {
        for (Text& item : block.items) {
            order.push_back(&item);
        }
    }
    const Text* const followed_item = followed < size_ ? order[followed] : nullptr;
    std::stable_sort(order.begin(), order.end(),
                     [](const Text* left, const Text* right) { return sorts_before(*left, *right); });
    ItemList sorted;
    for (Text* item : order) {
        if (item == followed_item) {
            followed = sorted.size();
        }
        sorted.append(std::move(*item));
    }
    *this = std::move(sorted);
    return followed;
}

std::size_t ItemList::block_of(std::size_t index) const {
    const auto after = std::partition_point(blocks_.begin(), blocks_.end(),
                                            [&](const Block& block) { return block.start <= index; });
    return static_cast<std::size_t>(after - blocks_.begin()) - 1;
}

void ItemList::split(std::size_t block) {
    constexpr std::size_t kept = most_items_in_block / 2;
    std::vector<Text>& items = blocks_[block].items;
    Block rest{blocks_[block].start + kept,
               {std::make_move_iterator(items.begin() + kept), std::make_move_iterator(items.end())}};
    items.resize(kept);
    blocks_.insert(blocks_.begin() + static_cast<std::ptrdiff_t>(block) + 1, std::move(rest));
}

} // namespace pano
