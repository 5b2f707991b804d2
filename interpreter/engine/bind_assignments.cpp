// Assignments and `result`.
#include "interpreter/engine/formulas.hpp"
#include "runtime/support/messages/language.hpp"

#include <limits>

namespace pano {
namespace {

/// One test of magnitude serves both types, so they share their instances.
template <class Shape>
struct Assign {
    double* variable;
    std::uint64_t largest;
    Shape value;

    Store<double> operator()() const {
        double number = value();
        if (magnitude(number) > largest) [[unlikely]] {
            number = to_integer(number); // A real gets here only if it is not finite, and then this fails.
        }
        return {variable, number};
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
                [&](auto shape) { return &sequential([element, shape] { return element.write(shape); }); },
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
    const std::uint64_t largest = magnitude(is_real ? std::numeric_limits<double>::max() : INT32_MAX);
    const auto assign = [&]<class Shape>(const Shape& shape) {
        return &sequential(Assign<Shape>{&cell.number, largest, shape});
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
