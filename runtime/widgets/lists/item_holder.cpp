#include "runtime/widgets/lists/item_holder.hpp"

#include "runtime/files/files.hpp"

namespace pano {
namespace {

constexpr Kind dlist_kind{.name = "dlist", .type_code = 26};

} // namespace

void ItemHolder::insert_item(std::size_t index, TextView text) {
    check_count(item_count() + 1);
    check_item(text);
    put_item(is_sorted_ ? sorted_place(text) : std::min(index, item_count()), text);
    open_item_.reset();
}

void ItemHolder::add_items(std::span<const Text> texts) {
    check_count(item_count() + texts.size());
    charge_for(object_, texts.size());
    for (const Text& text : texts) {
        add_item(text);
    }
}

void ItemHolder::replace_items(std::span<const Text> texts) {
    check_count(texts.size());
    for (const Text& text : texts) {
        check_item(text);
    }
    clear_items();
    add_items(texts);
}

void ItemHolder::keep_sorted(bool sorted) {
    is_sorted_ = sorted;
    if (sorted) {
        sort_items();
    }
}

std::vector<Text> ItemHolder::all_items() const {
    std::vector<Text> all;
    all.reserve(item_count());
    charge_for(object_, item_count());
    for (std::size_t index = 0; index < item_count(); ++index) {
        all.emplace_back(item(index));
    }
    return all;
}

void ItemHolder::load(Files& files, TextView name) {
    replace_items(files.read_lines(name));
}

void ItemHolder::save(Files& files, TextView name) {
    files.write_lines(name, all_items());
}

void ItemHolder::print_item(TextView text, bool end_line) {
    Text line;
    if (open_item_ && item_count() > 0) {
        const std::size_t after = is_sorted_ ? sorted_place(*open_item_) : item_count();
        if (after > 0 && item(after - 1) == *open_item_) {
            line = std::move(*open_item_);
            erase_item(after - 1);
        }
    }
    line += text;
    add_item(line);
    if (!end_line) {
        open_item_ = std::move(line);
    }
}

void ItemHolder::check_count(std::size_t count) const {
    if (count > limits::list_items) {
        fail(messages::too_many_items, {object_.kind().name, object_.number(), limits::list_items});
    }
}

/// After the items that are equal to it.
std::size_t ItemHolder::sorted_place(TextView text) const {
    std::size_t low = 0;
    for (std::size_t high = item_count(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        if (sorts_before(text, item(middle))) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

void StoredItems::erase_item(std::size_t index) {
    items_.erase(index);
    if (selected_ == index) {
        selected_.reset();
    } else if (selected_ > index) {
        --*selected_;
    }
    object().invalidate();
}

void StoredItems::clear_items() {
    items_.clear();
    set_selected(std::nullopt);
}

void StoredItems::sort_items() {
    charge_for(object(), items_.size());
    const std::size_t followed = items_.sort(selected_.value_or(0));
    set_selected(selected_ ? std::optional(followed) : std::nullopt);
}

void StoredItems::put_item(std::size_t index, TextView text) {
    items_.insert(index, Text(text));
    if (selected_ >= index) {
        ++*selected_;
    }
    object().invalidate();
}

void StoredItems::set_selected(std::optional<std::size_t> index) {
    selected_ = index < items_.size() ? index : std::nullopt;
    object().invalidate();
}

Dlist::Dlist(Desktop& desktop) : Object(desktop, dlist_kind), StoredItems(static_cast<Object&>(*this)) {}

} // namespace pano
