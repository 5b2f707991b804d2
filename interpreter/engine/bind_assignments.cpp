// Assignments and `result`.
#include "interpreter/engine/formulas.hpp"
#include "runtime/support/messages/language.hpp"

#include <limits>

namespace pano {
namespace {

/// A real that is not finite fails; a whole number beyond 32 bits wraps.
[[gnu::cold, gnu::noinline]] void assign_beyond_bound(Cell& cell, double value) {
    Slot{&cell}.set(checked_finite(value));
}

/// One test of magnitude serves both types, so they share their instances.
template <class Shape>
struct Assign {
    Cell* cell;
    double bound;
    Shape value;

    void operator()() const {
        const double number = value();
        if (std::abs(number) <= bound) [[likely]] {
            cell->number = number;
        } else {
            assign_beyond_bound(*cell, number);
        }
    }
};

} // namespace

const Action& Binder::assignment(const Expression& place, const Expression& value) {
    if (place.is_text) {
        return assign_text(this->place(place), value);
    }
    if (Cell* const cell = certain_scalar(place)) {
        return assign_number(*cell, value);
    }
    if (const Cell* const array = likely_array(place)) {
        const auto write = [&](const auto& element) {
            return std::visit(
                [&](auto shape) { return &sequential([element, shape] { element.write(shape); }); },
                leaf(value));
        };
        return array->type == ValueType::real ? *with_element<double>(place, *array, write)
                                              : *with_element<std::int32_t>(place, *array, write);
    }
    return sequential([plain = &this->place(place), source = number_source(value)] {
        Indices indices;
        plain->evaluate(indices);
        const double number = source();
        plain->locate(indices).set(number);
    });
}

const Action& Binder::assign_number(Cell& cell, const Expression& value) {
    const bool is_real = cell.type == ValueType::real;
    const double bound = is_real ? std::numeric_limits<double>::max() : INT32_MAX;
    const auto assign = [&]<class Shape>(const Shape& shape) {
        return &sequential(Assign<Shape>{&cell, bound, shape});
    };
    return is_real || (engine_.specialises() && is_whole(value)) ? *with_shape(value, assign)
                                                                 : *assign(Via{integer(value)});
}

const Action& Binder::result() {
    Callee& callee = site_.scope().callee;
    const Expression& value = statement_.operands.front();
    if (callee.routine == nullptr || !callee.routine->is_function()) {
        return failing({statement_.span, Fault(messages::result_outside_function)});
    }
    // A jump may have led here from a function of the other type.
    if (value.is_text != (callee.result.type == ValueType::text)) {
        return failing(
            {value.span, Fault(value.is_text ? messages::number_expected : messages::text_expected)});
    }
    if (!value.is_text) {
        return assign_number(callee.result, value);
    }
    return assign_text(arena_.make<Place>(Place{engine_, value, callee.result, &callee.result}), value);
}

} // namespace pano
