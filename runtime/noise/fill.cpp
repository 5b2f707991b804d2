// Point by point, most of the time goes into work that neighbours could share. A column of the array, a(i,*),
// is contiguous in memory and has one x and one z, so the work is arranged by how rarely it changes:
//
//   once for many columns   each point's cell, offset and fade along y, and the runs of points in one cell;
//   when x enters a cell    the slopes of the corners to the left and right, with z already blended in;
//   once a column           those two slopes blended along x, for each lattice line that the column crosses;
//   for each point          three multiplications and four additions, in vectors (fill_kernel.cpp).
//
// The array is cut into tiles, so that these tables fit the cache whatever its shape, and threads take the
// tiles in turn. No value depends on where the cuts fall.
#include "runtime/noise/fill.hpp"

#include "runtime/noise/fill_kernel.hpp"
#include "runtime/noise/interpolation.hpp"
#include "runtime/noise/lattice.hpp"
#include "runtime/support/parallel.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace pano {
namespace {

constexpr std::size_t tile_width = 64;
constexpr std::size_t tile_height = 1024;
/// Fewer points, counting each octave, take less time than starting a thread does.
constexpr std::size_t points_per_thread = 300'000;
constexpr std::size_t points_between_breaks = 20'000'000;

/// One octave of the rows that a tile covers.
class Octave {
public:
    Octave(const Perlin& perlin, const NoiseGrid& grid, int rank, std::size_t first_row, std::size_t rows)
        : perlin_(perlin),
          frequency_(std::ldexp(1, rank)),
          weight_(1 / frequency_ / total_weight(grid.octaves)),
          offsets_(rows),
          fades_(rows) {
        if (grid.z) {
            depth_ = place_on_lattice(*grid.z * frequency_);
        }
        for (std::uint32_t row = 0; row < rows; ++row) {
            const double y = grid.y + static_cast<double>(first_row + row) * grid.step;
            const LatticePlace place = place_on_lattice(y * frequency_);
            offsets_[row] = place.offset;
            fades_[row] = fade(place.offset);
            if (runs_.empty() || lines_[runs_.back().above].number != place.cell) {
                start_run(place.cell);
            }
            runs_.back().end = row + 1;
        }
        crossings_.resize(lines_.size());
    }

    /// Valid until the next call.
    OctaveColumn column_at(double x) {
        const auto [cell, offset] = place_on_lattice(x * frequency_);
        if (cell != cell_) {
            enter(cell);
        }
        const double right = weight_ * fade(offset);
        const double left = weight_ - right;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const Line& line = lines_[at];
            crossings_[at] = {left * (line.left.height + line.left.x * offset) +
                                  right * (line.right.height + line.right.x * (offset - 1)),
                              left * line.left.y + right * line.right.y};
        }
        return {runs_, crossings_.data(), offsets_.data(), fades_.data()};
    }

private:
    /// A horizontal line of the lattice, and its two corners around the current column.
    struct Line {
        std::uint32_t number = 0;
        Slope left;
        Slope right;
    };

    double fade(double offset) const { return depth_ ? quintic_fade(offset) : cubic_fade(offset); }

    Slope slope(std::uint32_t i, std::uint32_t j) const {
        return depth_ ? perlin_.slope(i, j, depth_->cell, depth_->offset) : perlin_.slope(i, j);
    }

    void start_run(std::uint32_t cell) {
        if (lines_.empty() || lines_.back().number != cell) {
            lines_.push_back({cell});
        }
        runs_.push_back({.above = static_cast<std::uint32_t>(lines_.size() - 1)});
        lines_.push_back({cell + 1});
    }

    void enter(std::uint32_t cell) {
        const bool is_next_door = cell_ == cell - 1;
        for (Line& line : lines_) {
            line.left = is_next_door ? line.right : slope(cell, line.number);
            line.right = slope(cell + 1, line.number);
        }
        cell_ = cell;
    }

    const Perlin& perlin_;
    double frequency_;
    double weight_;
    std::optional<LatticePlace> depth_;
    std::vector<double> offsets_;
    std::vector<double> fades_;
    std::vector<CellRun> runs_;
    std::optional<std::uint32_t> cell_;
    std::vector<Line> lines_;
    std::vector<Crossing> crossings_;
};

/// Fills the tiles that one thread takes. They are numbered from left to right, and then downwards.
class TileFiller {
public:
    TileFiller(RealArray& array, const Perlin& perlin, const NoiseGrid& grid, FillKernel kernel)
        : array_(array), perlin_(perlin), grid_(grid), kernel_(kernel) {}

    void fill(std::size_t tile) {
        const std::size_t across = parts_of(array_.extent(0), tile_width);
        const std::size_t first_column = tile % across * tile_width;
        const std::size_t first_row = tile / across * tile_height;
        if (first_row != first_row_) {
            prepare_rows(first_row);
        }
        for (std::size_t i = first_column; i < std::min(first_column + tile_width, array_.extent(0)); ++i) {
            fill_column(grid_.x + static_cast<double>(i) * grid_.step,
                        &array_.elements()[i * array_.extent(1) + first_row]);
        }
    }

private:
    void prepare_rows(std::size_t first_row) {
        const std::size_t rows = std::min(tile_height, array_.extent(1) - first_row);
        octaves_.clear();
        for (int rank = 0; rank < grid_.octaves; ++rank) {
            octaves_.emplace_back(perlin_, grid_, rank, first_row, rows);
        }
        zeros_.resize(rows);
        sums_[0].resize(rows);
        sums_[1].resize(rows);
        first_row_ = first_row;
    }

    void fill_column(double x, double* column) {
        const double* before = zeros_.data();
        for (std::size_t rank = 0; rank < octaves_.size(); ++rank) {
            double* after = rank + 1 == octaves_.size() ? column : sums_[rank % 2].data();
            kernel_(octaves_[rank].column_at(x), before, after);
            before = after;
        }
    }

    RealArray& array_;
    const Perlin& perlin_;
    const NoiseGrid& grid_;
    FillKernel kernel_;
    std::optional<std::size_t> first_row_;
    std::vector<Octave> octaves_;
    std::vector<double> zeros_;
    /// The octaves so far. Each one reads one of these and writes the other.
    std::array<std::vector<double>, 2> sums_;
};

} // namespace

void fill_with_noise(RealArray& array, const Perlin& perlin, const NoiseGrid& grid, FillMethod method,
                     const std::function<void()>& take_a_break) {
    const auto octaves = static_cast<std::size_t>(grid.octaves);
    const unsigned threads = method.threads != 0
                                 ? method.threads
                                 : threads_for(array.elements().size() * octaves, points_per_thread);
    const std::size_t tiles = parts_of(array.extent(0), tile_width) * parts_of(array.extent(1), tile_height);
    const std::size_t tile_points =
        std::min(array.extent(0), tile_width) * std::min(array.extent(1), tile_height) * octaves;
    const std::size_t batch = parts_of(points_between_breaks, tile_points);
    for (std::size_t first = 0; first < tiles; first += batch) {
        if (first > 0 && take_a_break) {
            take_a_break();
        }
        share_out(std::min(batch, tiles - first), threads, [&](PartQueue& queue) {
            TileFiller filler(array, perlin, grid, fill_kernel(method.instructions));
            while (const auto part = queue.take()) {
                filler.fill(first + *part);
            }
        });
    }
}

} // namespace pano
