// What the noise keywords remember from one statement to the next.
#pragma once

#include "runtime/noise/perlin.hpp"
#include "runtime/noise/value_noise.hpp"

namespace pano {

class Noise {
public:
    Perlin perlin;
    ValueNoise values;
};

} // namespace pano
