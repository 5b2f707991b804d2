// The memory of the executable tree. Nodes that are made together lie together, and all go at once.
#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>
#include <utility>

namespace pano {

class Arena {
public:
    template <class T, class... Arguments>
    T& make(Arguments&&... arguments) {
        static_assert(std::is_trivially_destructible_v<T>, "nothing in the arena is ever destroyed");
        return *new (allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
    }

    template <class Range>
    auto copy(const Range& items) {
        using T = typename Range::value_type;
        static_assert(std::is_trivially_destructible_v<T>, "nothing in the arena is ever destroyed");
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers
        auto* const first = static_cast<T*>(allocate(sizeof(T) * items.size(), alignof(T)));
        std::uninitialized_copy(items.begin(), items.end(), first);
        return std::span<T>(first, items.size());
    }

private:
    [[gnu::noinline]] void* allocate(std::size_t bytes, std::size_t alignment) {
        return memory_.allocate(bytes, alignment);
    }

    std::pmr::monotonic_buffer_resource memory_;
};

} // namespace pano
