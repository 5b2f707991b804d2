// Counts the bitmaps that a program keeps, so that a loop which makes them ends in an error of its own rather
// than in a machine out of memory. A bitmap that lives for one keyword is bounded by its size alone.
#pragma once

#include "runtime/canvas/geometry.hpp"

#include <cstddef>

namespace pano {

/// What one object holds of a total that it shares with the others, and gives back when it is destroyed.
class BitmapShare {
public:
    explicit BitmapShare(std::size_t& total_bytes) : total_bytes_(total_bytes) {}
    BitmapShare(const BitmapShare&) = delete;
    BitmapShare& operator=(const BitmapShare&) = delete;
    ~BitmapShare() { total_bytes_ -= bytes_; }

    /// Whether a bitmap of this size could replace the one that it stands for. A smaller one always can.
    bool has_room_for(Size size) const;
    /// Fails if it could not, or if the size is beyond the limits of one bitmap.
    void check(Size size) const;
    /// Records the size, and never fails.
    void hold(Size size);
    /// Both.
    void claim(Size size);

private:
    std::size_t& total_bytes_;
    std::size_t bytes_ = 0;
};

} // namespace pano
