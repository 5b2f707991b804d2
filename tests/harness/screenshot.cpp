#include "tests/harness/screenshot.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <ostream>
#include <stdexcept>

namespace pano::harness {
namespace {

std::string size_of(const Screenshot& picture) {
    return std::to_string(picture.width()) + "x" + std::to_string(picture.height());
}

} // namespace

std::ostream& operator<<(std::ostream& stream, const Rgb& colour) {
    return stream << colour.red << ',' << colour.green << ',' << colour.blue;
}

Screenshot::Screenshot(const std::filesystem::path& file) {
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
        stbi_load(file.c_str(), &width_, &height_, nullptr, 3), stbi_image_free);
    if (!bytes) {
        throw std::runtime_error("cannot read the picture " + file.string() + ": " + stbi_failure_reason());
    }
    pixels_.resize(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_));
    const stbi_uc* next = bytes.get();
    for (Rgb& pixel : pixels_) {
        pixel = {next[0], next[1], next[2]};
        next += 3;
    }
}

Rgb Screenshot::at(int x, int y) const {
    if (x < 0 || y < 0 || x >= width_ || y >= height_) {
        throw std::out_of_range(std::to_string(x) + "," + std::to_string(y) + " is outside a picture of " +
                                size_of(*this));
    }
    return pixels_[static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
                   static_cast<std::size_t>(x)];
}

std::size_t Screenshot::count(Rgb colour) const {
    return static_cast<std::size_t>(std::ranges::count(pixels_, colour));
}

std::size_t Screenshot::differences(const Screenshot& other, int tolerance) const {
    if (width_ != other.width_ || height_ != other.height_) {
        throw std::runtime_error("one picture is " + size_of(*this) + " and the other " + size_of(other));
    }
    std::size_t count = 0;
    for (std::size_t index = 0; index < pixels_.size(); ++index) {
        const Rgb& ours = pixels_[index];
        const Rgb& theirs = other.pixels_[index];
        if (std::abs(ours.red - theirs.red) > tolerance || std::abs(ours.green - theirs.green) > tolerance ||
            std::abs(ours.blue - theirs.blue) > tolerance) {
            ++count;
        }
    }
    return count;
}

} // namespace pano::harness
