// Places and sizes in pixels. The origin is at the top left, and y grows downward.
#pragma once

#include <algorithm>
#include <cstdint>

namespace pano {

/// Programs may give any int as a coordinate, so sums are made in 64 bits and held at the ends of the range.
constexpr int saturated(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, -INT32_MAX, INT32_MAX));
}

constexpr int saturated_sum(int first, int second) {
    return saturated(std::int64_t{first} + second);
}

struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const {
        return {saturated_sum(x, other.x), saturated_sum(y, other.y)};
    }
    constexpr Point operator-() const { return {-x, -y}; }
    constexpr Point operator-(Point other) const { return *this + -other; }
    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{width} * height; }
    bool operator==(const Size&) const = default;
};

/// Four edges. The column `right` and the row `bottom` lie outside it.
struct Rectangle {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Rectangle at(Point corner, Size size) {
        return {corner.x, corner.y, saturated_sum(corner.x, size.width),
                saturated_sum(corner.y, size.height)};
    }
    static constexpr Rectangle of(Size size) { return {0, 0, size.width, size.height}; }
    /// From two opposite corners, in any order.
    static constexpr Rectangle between(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    constexpr int width() const { return saturated(std::int64_t{right} - left); }
    constexpr int height() const { return saturated(std::int64_t{bottom} - top); }
    constexpr Size size() const { return {width(), height()}; }
    constexpr Point top_left() const { return {left, top}; }
    constexpr Point centre() const { return top_left() + Point{width() / 2, height() / 2}; }
    constexpr bool empty() const { return right <= left || bottom <= top; }

    constexpr bool contains(Point point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    constexpr Rectangle moved(Point by) const {
        return {saturated_sum(left, by.x), saturated_sum(top, by.y), saturated_sum(right, by.x),
                saturated_sum(bottom, by.y)};
    }
    /// Moves every edge inward, or outward for a negative margin.
    constexpr Rectangle inset(int horizontal, int vertical) const {
        return {saturated_sum(left, horizontal), saturated_sum(top, vertical),
                saturated_sum(right, -horizontal), saturated_sum(bottom, -vertical)};
    }
    constexpr Rectangle inset(int margin) const { return inset(margin, margin); }

    constexpr Rectangle intersected(const Rectangle& other) const {
        const Rectangle common{std::max(left, other.left), std::max(top, other.top),
                               std::min(right, other.right), std::min(bottom, other.bottom)};
        return common.empty() ? Rectangle{} : common;
    }
    /// The smallest rectangle that holds both.
    constexpr Rectangle united(const Rectangle& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const Rectangle&) const = default;
};

} // namespace pano
