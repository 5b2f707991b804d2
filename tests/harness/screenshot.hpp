// The pixels of a picture file, read without any of the code under test.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <vector>

namespace pano::harness {

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;

    bool operator==(const Rgb&) const = default;
};

/// Writes `R,G,B`.
std::ostream& operator<<(std::ostream& stream, const Rgb& colour);

class Screenshot {
public:
    /// Reads PNG, BMP, JPEG or the first frame of a GIF. Throws if it cannot.
    explicit Screenshot(const std::filesystem::path& file);

    int width() const { return width_; }
    int height() const { return height_; }
    /// Throws outside the picture.
    Rgb at(int x, int y) const;
    /// Row by row.
    const std::vector<Rgb>& pixels() const { return pixels_; }
    std::size_t count(Rgb colour) const;
    /// The pixels in which a channel differs by more than `tolerance`. Throws if the sizes differ.
    std::size_t differences(const Screenshot& other, int tolerance = 0) const;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Rgb> pixels_;
};

} // namespace pano::harness
