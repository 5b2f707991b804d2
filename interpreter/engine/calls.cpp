#include "interpreter/engine/calls.hpp"

namespace pano {

/// Keeps the locals of an earlier call of the routine out of the way, and empties strings and arrays
/// afterwards.
class Engine::LocalsAside {
public:
    LocalsAside(Engine& engine, const Callee& callee, bool is_reentered) : engine_(engine), callee_(callee) {
        if (is_reentered) {
            make_room();
            move_aside();
        }
    }
    LocalsAside(const LocalsAside&) = delete;
    LocalsAside& operator=(const LocalsAside&) = delete;

    /// The routine may have gained locals meanwhile. The earlier call was not using those.
    ~LocalsAside() {
        callee_.release_locals(cell_count_);
        for (std::size_t index = cell_count_; index-- > 0;) {
            Cell& cell = *callee_.bulky_cells[index];
            MovedCell& moved = engine_.moved_cells_.back();
            cell.text_to_change() = std::move(moved.text);
            put_array(cell, std::move(moved.array));
            engine_.moved_cells_.pop_back();
        }
        for (std::size_t index = number_count_; index-- > 0;) {
            *callee_.numbers[index] = Number::of(engine_.moved_numbers_.back());
            engine_.moved_numbers_.pop_back();
        }
    }

private:
    static std::unique_ptr<ArrayStore> put_array(Cell& cell, std::unique_ptr<ArrayStore> array) {
        return cell.array || array ? cell.exchange_array(std::move(array)) : nullptr;
    }

    /// Room first, so that running out of memory leaves nothing half moved.
    void make_room() {
        const auto grow = [](auto& stack, std::size_t more) {
            if (stack.size() + more > stack.capacity()) {
                stack.reserve(2 * (stack.size() + more));
            }
        };
        grow(engine_.moved_numbers_, callee_.numbers.size());
        grow(engine_.moved_cells_, callee_.bulky_cells.size());
    }

    void move_aside() {
        for (const Number* const number : callee_.numbers) {
            engine_.moved_numbers_.push_back(number->real);
        }
        for (Cell* const cell : callee_.bulky_cells) {
            engine_.moved_cells_.push_back(
                {std::exchange(cell->text_to_change(), {}), put_array(*cell, nullptr)});
        }
        number_count_ = callee_.numbers.size();
        cell_count_ = callee_.bulky_cells.size();
    }

    Engine& engine_;
    const Callee& callee_;
    std::size_t number_count_ = 0;
    std::size_t cell_count_ = 0;
};

double Engine::call_with_texts(Callee& callee, std::span<double> numbers, Text* texts, Text* text_result) {
    const FrameGuard guard(*this, FrameKind::routine, *callee.entry_scope, frame_->depth + 1);
    const Activation<std::dynamic_extent> activation(*frame_, callee, numbers);
    return call_with_locals(callee, activation.is_reentered(), texts, text_result);
}

double Engine::call_with_locals(Callee& callee, bool is_reentered, Text* texts, Text* text_result) {
    const LocalsAside aside(*this, callee, is_reentered);
    for (Cell* const parameter : callee.text_parameters) {
        parameter->text_to_change().swap(*texts++);
    }
    run_routine(callee);
    if (text_result != nullptr) {
        text_result->swap(callee.result.text);
    }
    return callee.result.number.real;
}

} // namespace pano
