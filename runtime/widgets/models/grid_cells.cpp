#include "runtime/widgets/models/grid_cells.hpp"

#include <algorithm>

namespace pano {

TextView GridCells::read(CellPlace place) const {
    if (place.row >= std::ssize(rows_)) {
        return {};
    }
    const Row& row = rows_[static_cast<std::size_t>(place.row)];
    const auto cell = row.begin() + cells_before(row, place.column);
    return cell != row.end() && cell->column == place.column ? TextView(cell->text) : TextView();
}

void GridCells::write(CellPlace place, TextView text) {
    rows_.resize(std::max(rows_.size(), static_cast<std::size_t>(place.row) + 1));
    Row& row = rows_[static_cast<std::size_t>(place.row)];
    const auto cell = row.begin() + cells_before(row, place.column);
    if (cell != row.end() && cell->column == place.column) {
        cell->text = text;
    } else if (!text.empty()) {
        row.insert(cell, {place.column, Text(text)});
    }
}

void GridCells::clear(int rows, int columns) {
    for (std::size_t at = 0; at < std::min(rows_.size(), static_cast<std::size_t>(rows)); ++at) {
        Row& row = rows_[at];
        row.erase(row.begin(), row.begin() + cells_before(row, columns));
    }
}

void GridCells::insert_row(int row) {
    if (row < std::ssize(rows_)) {
        rows_.emplace(rows_.begin() + row);
    }
}

void GridCells::erase_row(int row) {
    if (row < std::ssize(rows_)) {
        rows_.erase(rows_.begin() + row);
    }
}

void GridCells::insert_column(int column) {
    for (Row& row : rows_) {
        for (auto cell = row.begin() + cells_before(row, column); cell != row.end(); ++cell) {
            ++cell->column;
        }
    }
}

void GridCells::erase_column(int column) {
    for (Row& row : rows_) {
        auto cell =
            row.erase(row.begin() + cells_before(row, column), row.begin() + cells_before(row, column + 1));
        for (; cell != row.end(); ++cell) {
            --cell->column;
        }
    }
}

std::ptrdiff_t GridCells::cells_before(const Row& row, int column) {
    return std::partition_point(row.begin(), row.end(),
                                [&](const Cell& cell) { return cell.column < column; }) -
           row.begin();
}

int GridAxis::size(int index) const {
    const auto own = own_sizes_.find(index);
    return own == own_sizes_.end() ? common_size_ : own->second;
}

void GridAxis::set_count(int count) {
    count_ = std::max(count, 1);
    headers_ = std::min(headers_, count_ - 1);
    first_scrolled_ = std::clamp(first_scrolled_, headers_, count_ - 1);
}

void GridAxis::set_headers(int headers) {
    headers_ = std::min(headers, count_ - 1);
    first_scrolled_ = headers_;
}

void GridAxis::set_common_size(int pixels) {
    common_size_ = pixels;
    own_sizes_.clear();
}

void GridAxis::insert(int index) {
    shift_sizes(index, 1);
    set_count(count_ + 1);
}

void GridAxis::erase(int index) {
    own_sizes_.erase(index);
    shift_sizes(index, -1);
    set_count(count_ - 1);
}

std::vector<GridAxis::Band> GridAxis::shown(int pixels) const {
    std::vector<Band> bands;
    for (int index = 0, start = 0; start < pixels; ++index) {
        if (index == headers_) {
            index = first_scrolled_;
        }
        if (index >= count_) {
            break;
        }
        bands.push_back({index, start, size(index)});
        start = saturated_sum(bands.back().end(), 1);
    }
    return bands;
}

std::optional<GridAxis::Band> GridAxis::band_at(int pixel, int pixels) const {
    for (const Band& band : shown(pixels)) {
        if (pixel >= band.start && pixel <= band.end()) {
            return band;
        }
    }
    return std::nullopt;
}

int GridAxis::first_to_show(int last, int pixels) const {
    for (int header = 0; header < headers_ && pixels > 0; ++header) {
        pixels -= size(header) + 1;
    }
    int first = last;
    for (pixels -= size(last); first > headers_ && pixels > size(first - 1); --first) {
        pixels -= size(first - 1) + 1;
    }
    return first;
}

void GridAxis::scroll_to(int first, int pixels) {
    first_scrolled_ = std::clamp(first, headers_, first_to_show(count_ - 1, pixels));
}

void GridAxis::reveal(int index, int pixels) {
    scroll_to(std::clamp(first_scrolled_, first_to_show(index, pixels), index), pixels);
}

void GridAxis::shift_sizes(int from, int by) {
    std::map<int, int> shifted;
    for (const auto& [index, pixels] : own_sizes_) {
        shifted.emplace_hint(shifted.end(), index >= from ? index + by : index, pixels);
    }
    own_sizes_ = std::move(shifted);
}

} // namespace pano
