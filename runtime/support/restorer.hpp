#pragma once

#include <type_traits>
#include <utility>

namespace pano {

/// Gives a variable another value until the end of the scope, however that is left.
template <class T>
class Restorer {
public:
    Restorer(T& variable, std::type_identity_t<T> value)
        : variable_(variable), earlier_(std::exchange(variable, std::move(value))) {}
    Restorer(const Restorer&) = delete;
    Restorer& operator=(const Restorer&) = delete;
    ~Restorer() { variable_ = std::move(earlier_); }

private:
    T& variable_;
    T earlier_;
};

} // namespace pano
