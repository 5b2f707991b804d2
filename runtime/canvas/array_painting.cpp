#include "runtime/canvas/array_painting.hpp"

#include "runtime/support/parallel.hpp"

#include <algorithm>

namespace pano {
namespace {

/// An array runs down its columns and a bitmap along its rows. A strip this wide reads few enough columns at
/// a time for the cache, and still writes whole cache lines.
constexpr int strip_columns = 16;
constexpr std::size_t painted_per_thread = 150'000;

RampRange extremes(std::span<const double> values) {
    // Several searches side by side, since each comparison has to wait for the one before it.
    constexpr std::size_t searches = 8;
    std::array<double, searches> lows{};
    lows.fill(values.front());
    std::array<double, searches> highs = lows;
    std::size_t at = 0;
    for (; at + searches <= values.size(); at += searches) {
#pragma GCC unroll 8
        for (std::size_t search = 0; search < searches; ++search) {
            lows[search] = std::min(lows[search], values[at + search]);
            highs[search] = std::max(highs[search], values[at + search]);
        }
    }
    for (const double value : values.subspan(at)) {
        lows[0] = std::min(lows[0], value);
        highs[0] = std::max(highs[0], value);
    }
    return {*std::min_element(lows.begin(), lows.end()), *std::max_element(highs.begin(), highs.end())};
}

/// One pixel for each of these elements. They must all fit on the surface.
void paint_elements(Surface& surface, Point corner, const RealArray& array, const Rectangle& elements,
                    const ColourRamp& ramp) {
    const RampRange range = ramp.range ? *ramp.range : extremes(array.elements());
    const auto paint_strip = [&](int left) {
        // Halves, so that no difference overflows.
        const double low = range.low / 2;
        const double span = range.high / 2 - low;
        const auto rows = static_cast<std::ptrdiff_t>(array.extent(1));
        const int width = std::min(strip_columns, elements.width() - left);
        for (int y = 0, height = elements.height(); y < height; ++y) {
            const double* values = array.elements().data() + (elements.left + left) * rows + elements.top + y;
            Colour* pixels = surface.row(corner.y + y) + corner.x + left;
            for (int x = 0; x < width; ++x) {
                // In this order the 0/0 of a flat array becomes 0.
                pixels[x] =
                    ramp.quickly_at(std::min(1.0, std::max(0.0, (values[x * rows] / 2 - low) / span)));
            }
        }
    };
    // Neighbouring strips go to one thread, or two threads would fight over the cache lines between them.
    constexpr int part_columns = 8 * strip_columns;
    const unsigned threads =
        threads_for(static_cast<std::size_t>(elements.size().area()), painted_per_thread);
    share_out(parts_of(static_cast<std::size_t>(elements.width()), part_columns), threads,
              [&](PartQueue& queue) {
                  while (const auto part = queue.take()) {
                      const int first = static_cast<int>(*part) * part_columns;
                      for (int left = first; left < std::min(first + part_columns, elements.width());
                           left += strip_columns) {
                          paint_strip(left);
                      }
                  }
              });
}

/// Covers the area with the source's pixels as squares. The first square is cut short by `hidden`.
void magnify(Surface& surface, const Rectangle& area, const Surface& source, Point hidden, int zoom) {
    const auto square = [zoom](int cut, int pixel) {
        return static_cast<int>((std::int64_t{cut} + pixel) / zoom);
    };
    std::vector<int> columns(static_cast<std::size_t>(area.width()));
    for (int x = 0; int& column : columns) {
        column = square(hidden.x, x++);
    }
    for (int y = 0; y < area.height(); ++y) {
        const Colour* colours = source.row(square(hidden.y, y));
        std::transform(columns.begin(), columns.end(), surface.row(area.top + y) + area.left,
                       [colours](int column) { return colours[column]; });
    }
}

} // namespace

Rectangle paint_array(Surface& surface, const RealArray& array, ColourRamp& ramp, Point corner, int zoom) {
    const auto edge = [&](int start, std::size_t dimension) {
        return saturated(start + static_cast<std::int64_t>(array.extent(dimension)) * zoom);
    };
    const Rectangle area =
        Rectangle{corner.x, corner.y, edge(corner.x, 0), edge(corner.y, 1)}.intersected(surface.bounds());
    if (area.empty()) {
        return area;
    }
    const auto element = [zoom](int pixel, int start) {
        return static_cast<int>((std::int64_t{pixel} - start) / zoom);
    };
    const Rectangle visible{element(area.left, corner.x), element(area.top, corner.y),
                            element(area.right - 1, corner.x) + 1, element(area.bottom - 1, corner.y) + 1};
    ramp.prepare();
    if (zoom == 1) {
        paint_elements(surface, area.top_left(), array, visible, ramp);
    } else {
        Surface small(visible.size());
        paint_elements(small, {}, array, visible, ramp);
        magnify(surface, area, small, {(area.left - corner.x) % zoom, (area.top - corner.y) % zoom}, zoom);
    }
    return area;
}

} // namespace pano
