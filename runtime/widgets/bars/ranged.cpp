#include "runtime/widgets/bars/ranged.hpp"

#include "runtime/canvas/geometry.hpp"

namespace pano {

void Ranged::set_limits(int minimum, int maximum) {
    const int kept = value();
    minimum_ = minimum;
    maximum_ = maximum;
    set_value(kept);
}

int Ranged::within_limits(std::int64_t value) const {
    return std::clamp(saturated(value), minimum_, maximum_ < minimum_ ? INT32_MAX : maximum_);
}

std::int64_t Ranged::span() const {
    return std::max<std::int64_t>(std::int64_t{maximum_} - minimum_, 0);
}

} // namespace pano
