#include "interpreter/engine/calls.hpp"

namespace pano {

/// Gives some cells other strings for the length of one call.
class Engine::TextsAside {
public:
    TextsAside(const std::vector<Cell*>& cells, const TextPool::Loan& buffers)
        : cells_(cells), buffers_(buffers), count_(cells.size()) {
        exchange();
    }
    TextsAside(const TextsAside&) = delete;
    TextsAside& operator=(const TextsAside&) = delete;
    ~TextsAside() { exchange(); }

private:
    void exchange() const {
        Cell* const* const cells = cells_.data();
        Text** const buffers = buffers_.data();
        for (std::size_t index = 0; index < count_; ++index) {
            std::swap(cells[index]->text, buffers[index]);
        }
    }

    const std::vector<Cell*>& cells_;
    const TextPool::Loan& buffers_;
    std::size_t count_;
};

/// Keeps the numbers and arrays of an earlier call of the routine out of the way, and frees this call's
/// arrays. The routine may gain locals meanwhile: the earlier call was not using those.
class Engine::LocalsAside {
public:
    LocalsAside(Engine& engine, const Callee& callee, bool is_reentered) : engine_(engine), callee_(callee) {
        if (is_reentered) {
            move_aside();
        }
    }
    LocalsAside(const LocalsAside&) = delete;
    LocalsAside& operator=(const LocalsAside&) = delete;
    ~LocalsAside() {
        callee_.free_arrays();
        for (; array_count_ > 0; engine_.moved_arrays_.pop_back()) {
            callee_.array_cells[--array_count_]->exchange_array(std::move(engine_.moved_arrays_.back()));
        }
        for (; number_count_ > 0; engine_.moved_numbers_.pop_back()) {
            *callee_.numbers[--number_count_] = Number::of(engine_.moved_numbers_.back());
        }
    }

private:
    void move_aside() {
        // Room first, so that running out of memory leaves nothing half moved.
        const auto make_room = [](auto& stack, std::size_t more) {
            if (stack.size() + more > stack.capacity()) {
                stack.reserve(2 * (stack.size() + more));
            }
        };
        make_room(engine_.moved_numbers_, callee_.numbers.size());
        make_room(engine_.moved_arrays_, callee_.array_cells.size());
        for (const Number* const number : callee_.numbers) {
            engine_.moved_numbers_.push_back(number->real);
        }
        for (Cell* const cell : callee_.array_cells) {
            engine_.moved_arrays_.push_back(cell->exchange_array(nullptr));
        }
        number_count_ = callee_.numbers.size();
        array_count_ = callee_.array_cells.size();
    }

    Engine& engine_;
    const Callee& callee_;
    std::size_t number_count_ = 0;
    std::size_t array_count_ = 0;
};

[[gnu::flatten]] double Engine::call_with_texts(Callee& callee, std::span<double> numbers,
                                                const TextPool::Loan& texts, Text* text_result) {
    const FrameGuard guard(*this, FrameKind::routine, *callee.entry_scope, frame_->depth + 1);
    const Activation<std::dynamic_extent> activation(*frame_, callee, numbers);
    const TextsAside parameters(callee.text_parameters, texts);
    return call_with_locals(callee, activation.is_reentered(), text_result);
}

double Engine::call_with_locals(Callee& callee, bool is_reentered, Text* text_result) {
    const TextPool::Loan texts(text_pool_, callee.text_cells.size());
    const TextsAside own_texts(callee.text_cells, texts);
    if (text_result != nullptr) {
        callee.result.text->clear();
    }
    if (callee.array_cells.empty() && (!is_reentered || callee.numbers.empty())) {
        const LateLocals late{callee};
        run_routine(callee);
    } else {
        run_with_locals_aside(callee, is_reentered);
    }
    if (text_result != nullptr) {
        text_result->swap(*callee.result.text);
    }
    return callee.result.number.real;
}

[[gnu::noinline]] void Engine::run_with_locals_aside(const Callee& callee, bool is_reentered) {
    const LocalsAside aside(*this, callee, is_reentered);
    run_routine(callee);
}

} // namespace pano
