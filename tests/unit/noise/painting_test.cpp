#include "runtime/canvas/array_painting.hpp"

#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>

namespace pano {
namespace {

constexpr Colour untouched{1, 2, 3};

ColourRamp intricate_ramp() {
    ColourRamp ramp;
    ramp.add({0.7, {10, 200, 30}, RampStyle::band});
    ramp.add({0.1, {0, 0, 255}});
    ramp.add({0.3, {255, 128, 0}, RampStyle::band});
    ramp.add({0.5, {9, 9, 9}, RampStyle::band});
    ramp.add({0.500001, {255, 0, 0}, RampStyle::band});
    ramp.add({0.500002, {9, 9, 9}});
    ramp.add({1, {255, 255, 255}});
    return ramp;
}

TEST(ColourRamp, ItsTableGivesTheExactColours) {
    ColourRamp ramp = intricate_ramp();
    ramp.prepare();
    for (int step = 0; step <= 100'000; ++step) {
        ASSERT_EQ(ramp.quickly_at(step / 100'000.0), ramp.at(step / 100'000.0)) << step;
    }
    EXPECT_EQ(ramp.quickly_at(0.5000015), (Colour{255, 0, 0}));
    EXPECT_EQ(ramp.quickly_at(std::nextafter(1.0, 0.0)), (Colour{10, 200, 30}));
}

/// The same painting, pixel by pixel, of an array whose values run from 0 to 1.
Surface slowly_painted(Size size, const RealArray& array, const ColourRamp& ramp, Point corner, int zoom) {
    Surface surface(size, untouched);
    for (int y = std::max(0, corner.y); y < size.height; ++y) {
        for (int x = std::max(0, corner.x); x < size.width; ++x) {
            const auto i = static_cast<std::size_t>((std::int64_t{x} - corner.x) / zoom);
            const auto j = static_cast<std::size_t>((std::int64_t{y} - corner.y) / zoom);
            if (i < array.extent(0) && j < array.extent(1)) {
                surface.set({x, y}, ramp.at(array.elements()[i * array.extent(1) + j]));
            }
        }
    }
    return surface;
}

RealArray scattered_values(std::size_t width, std::size_t height) {
    RealArray array({width, height});
    for (std::size_t at = 0; double& value : array.elements()) {
        value = static_cast<double>(at++ * 37 % 101) / 100;
    }
    return array;
}

TEST(ArrayPainting, ClipsAndZoomsAnywhere) {
    ColourRamp ramp = intricate_ramp();
    const RealArray array = scattered_values(35, 9);
    for (const int zoom : {1, 2, 7, 1'000'000'000, INT32_MAX}) {
        for (const int x : {-INT32_MAX, -40, -5, 0, 3, 39, 40, INT32_MAX}) {
            for (const int y : {-INT32_MAX, -9, -3, 0, 15, INT32_MAX}) {
                Surface surface({40, 20}, untouched);
                paint_array(surface, array, ramp, {x, y}, zoom);
                ASSERT_TRUE(surface == slowly_painted({40, 20}, array, ramp, {x, y}, zoom))
                    << x << "," << y << "," << zoom;
            }
        }
    }
}

TEST(ArrayPainting, SharesALargeArrayBetweenThreads) {
    ColourRamp ramp = intricate_ramp();
    const RealArray array = scattered_values(701, 503);
    Surface surface({690, 510}, untouched);
    EXPECT_EQ(paint_array(surface, array, ramp, {-3, 2}, 1), (Rectangle{0, 2, 690, 505}));
    EXPECT_TRUE(surface == slowly_painted({690, 510}, array, ramp, {-3, 2}, 1));
}

TEST(ArrayPainting, StretchesOverTheWholeRangeOfNumbers) {
    RealArray array({3, 1});
    array.elements()[0] = -DBL_MAX;
    array.elements()[2] = DBL_MAX;
    ColourRamp ramp;
    Surface surface({3, 1}, untouched);
    paint_array(surface, array, ramp, {}, 1);
    EXPECT_EQ(surface.get({0, 0}), colours::black);
    EXPECT_EQ(surface.get({1, 0}), (Colour{128, 128, 128}));
    EXPECT_EQ(surface.get({2, 0}), colours::white);
}

} // namespace
} // namespace pano
