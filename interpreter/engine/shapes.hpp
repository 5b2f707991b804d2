// What makes this tree walker fast.
//
// A virtual call per node would spend more time on calls than on arithmetic. So the binder looks at the
// *shape* of each operand, and picks the instance of a template that has those shapes built in. `y = a*b +
// c(i)` becomes one action of the type Assign<Binary<Add, Binary<Multiply, At, At>, Element<double, At>>>,
// with no call at all. Whatever has no shape of its own is reached Via a node, so any tree can be expressed.
// A failed check never returns, so the compiler keeps no register for it and most actions need no stack
// frame.
//
// The variants at the end list the shapes. Each one added there multiplies the instances to be compiled.
#pragma once

#include "interpreter/engine/action.hpp"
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

inline Store<double> storing(double number, double& element) {
    return {&element, number};
}

inline Store<std::int32_t> storing(double finite_number, std::int32_t& element) {
    return {&element, static_cast<std::int32_t>(truncated(finite_number))};
}

/// `a(i)`.
template <class Stored, class Index>
struct Element {
    const Cell* array;
    Index index;
    const Place* plain;

    static constexpr bool is_finite = true;
    double operator()() const { return at(index()); }

    Store<Stored> write(const auto& value) const {
        const double i = index();
        const double number = finite(value);
        return storing(number, at(i));
    }

private:
    Stored& at(double i) const {
        const auto place = static_cast<std::size_t>(truncated(i));
        if (place >= array->length) {
            plain->refuse(i);
        }
        return static_cast<Stored*>(array->elements)[place];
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
        return at(i, column());
    }

    Store<Stored> write(const auto& value) const {
        const double i = row();
        const double j = column();
        const double number = finite(value);
        return storing(number, at(i, j));
    }

private:
    Stored& at(double i, double j) const {
        const auto down = static_cast<std::size_t>(truncated(i));
        const auto across = static_cast<std::size_t>(truncated(j));
        if (down >= array->rows || across >= array->columns) {
            plain->refuse(i, j);
        }
        return static_cast<Stored*>(array->elements)[down * array->columns + across];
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
        // The processor divides faster in 32 bits, and tables make powers of two common, which need no
        // division.
        if (whole_bottom > 0 && static_cast<std::uint64_t>(whole_top | whole_bottom) <= UINT32_MAX)
            [[likely]] {
            const auto small_top = static_cast<std::uint32_t>(whole_top);
            const auto mask = static_cast<std::uint32_t>(whole_bottom - 1);
            return ((mask + 1) & mask) == 0 ? small_top & mask : small_top % (mask + 1);
        }
        if (whole_top == not_an_integer || whole_bottom == not_an_integer || whole_bottom == 0) {
            plain->refuse(top, bottom);
        }
        return static_cast<double>(whole_top % whole_bottom);
    }
};

using Leaf = std::variant<At, Via>;
using Operand = std::variant<At, Via, Binary<Add, At, At>, Binary<Subtract, At, At>, Binary<Multiply, At, At>,
                             Element<double, At>, Element<std::int32_t, At>>;

} // namespace pano
