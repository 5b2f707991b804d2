// Lets a keyword take a sprite by its number.
#pragma once

#include "runtime/builtins/parameters.hpp"
#include "runtime/desktop/sprites/sprites.hpp"

namespace pano {

template <>
struct Parameter<Sprite&> : Consumes<ArgumentKind::number> {
    static Sprite& take(const Call& call, std::size_t at) {
        return call.services.get<Sprites>().get(Parameter<int>::take(call, at));
    }
};

} // namespace pano
