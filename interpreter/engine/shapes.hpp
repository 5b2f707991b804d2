// What makes this tree walker fast.
//
// A virtual call per node would spend more time on calls than on arithmetic. So the binder looks at the
// *shape* of each operand, and picks the instance of a template that has those shapes built in. `y = a*b +
// c(i)` becomes one action of the type Assign<Binary<Add, Binary<Multiply, At, At>, Element<double, At>>>,
// with no call at all. Whatever has no shape of its own is reached Via a node, so any tree can be expressed.
//
// The variants at the end list the shapes. Each one added there multiplies the instances to be compiled.
#pragma once

#include "interpreter/engine/keyword_call.hpp"
#include "interpreter/engine/place.hpp"

#include <functional>
#include <variant>

namespace pano {

/// A variable or a constant.
struct At {
    const double* address;

    static constexpr bool is_finite = true;
    double operator()() const { return *address; }
};

struct Via {
    const NumberNode* node;

    double operator()() const { return node->value(); }
};

/// The value of a shape where it leaves its expression.
template <class Shape>
double finite(const Shape& shape) {
    if constexpr (requires { Shape::is_finite; }) {
        return shape();
    } else {
        return checked_finite(shape());
    }
}

using Add = std::plus<double>;
using Subtract = std::minus<double>;
using Multiply = std::multiplies<double>;

struct Divide {
    const Expression* divisor;

    double operator()(double top, double bottom) const {
        if (bottom == 0) {
            fail_at(divisor->span, messages::division_by_zero);
        }
        return top / bottom;
    }
};

template <class Operator, class Left, class Right>
struct Binary {
    [[no_unique_address]] Operator apply;
    Left left;
    Right right;

    auto operator()() const {
        const double first = left(); // Before the right side, which may call code that changes it.
        return apply(first, right());
    }
};

inline bool store(double number, double& element) {
    element = number;
    return true;
}

/// Gives false for a number so large that wrapping it takes more work.
inline bool store(double number, std::int32_t& element) {
    const std::int64_t whole = truncated(number);
    element = static_cast<std::int32_t>(whole);
    return whole != not_an_integer;
}

/// `a(i)`.
template <class Stored, class Index>
struct Element {
    const Cell* array;
    Index index;
    const Place* plain;

    static constexpr bool is_finite = true;
    double operator()() const {
        const double wanted = index();
        const auto at = static_cast<std::size_t>(truncated(wanted));
        if (at >= array->length) [[unlikely]] {
            return plain->read_slowly(wanted);
        }
        return static_cast<const Stored*>(array->elements)[at];
    }

    void write(const auto& value) const {
        const double wanted = index();
        const double number = finite(value);
        const auto at = static_cast<std::size_t>(truncated(wanted));
        if (at >= array->length || !store(number, static_cast<Stored*>(array->elements)[at])) [[unlikely]] {
            plain->write_slowly(number, wanted);
        }
    }
};

/// `a(i,j)`.
template <class Stored, class Row, class Column>
struct TableElement {
    const Cell* array;
    Row row;
    Column column;
    const Place* plain;

    static constexpr bool is_finite = true;
    double operator()() const {
        const double i = row();
        const double j = column();
        const Stored* const element = find(i, j);
        return element != nullptr ? *element : plain->read_slowly(i, j);
    }

    void write(const auto& value) const {
        const double i = row();
        const double j = column();
        const double number = finite(value);
        if (Stored* const element = find(i, j); element == nullptr || !store(number, *element)) [[unlikely]] {
            plain->write_slowly(number, i, j);
        }
    }

private:
    Stored* find(double i, double j) const {
        const auto down = static_cast<std::size_t>(truncated(i));
        const auto across = static_cast<std::size_t>(truncated(j));
        if (down >= array->rows || across >= array->columns) [[unlikely]] {
            return nullptr;
        }
        return static_cast<Stored*>(array->elements) + down * array->columns + across;
    }
};

/// `int(x)`.
template <class Shape>
struct Floor {
    Shape value;

    static constexpr bool is_finite = true;
    double operator()() const { return floor_of(value()); }
};

/// `mod(a,b)`.
template <class Dividend, class Divisor>
struct Remainder {
    Dividend dividend;
    Divisor divisor;
    const KeywordCall* plain;

    static constexpr bool is_finite = true;
    double operator()() const {
        const double top = finite(dividend);
        const double bottom = finite(divisor);
        const std::int64_t whole_top = rounded(top);
        const std::int64_t whole_bottom = rounded(bottom);
        if (whole_top == not_an_integer || whole_bottom <= 0) [[unlikely]] {
            return plain->with(top, bottom);
        }
        // Tables and masks make powers of two common, and they need no division.
        if (const std::int64_t mask = whole_bottom - 1; (whole_bottom & mask) == 0 && whole_top >= 0) {
            return static_cast<double>(whole_top & mask);
        }
        return static_cast<double>(whole_top % whole_bottom);
    }
};

using Leaf = std::variant<At, Via>;
using Operand = std::variant<At, Via, Binary<Add, At, At>, Binary<Subtract, At, At>, Binary<Multiply, At, At>,
                             Element<double, At>, Element<std::int32_t, At>>;

} // namespace pano
