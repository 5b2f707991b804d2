#include "interpreter/engine/calls.hpp"

namespace pano {

/// Keeps the locals of an earlier call of the routine out of the way. The routine may gain locals meanwhile:
/// the earlier call was not using those.
class Engine::LocalsAside {
public:
    LocalsAside(Engine& engine, const Callee& callee) : engine_(engine), callee_(callee) {}
    LocalsAside(const LocalsAside&) = delete;
    LocalsAside& operator=(const LocalsAside&) = delete;
    [[gnu::always_inline]] ~LocalsAside() {
        for (; array_count_ > 0; engine_.moved_arrays_.pop_back()) {
            callee_.array_cells[--array_count_]->exchange_array(std::move(engine_.moved_arrays_.back()));
        }
        for (; text_count_ > 0; engine_.moved_texts_.pop_back()) {
            callee_.texts[--text_count_]->swap(engine_.moved_texts_.back());
        }
        for (; number_count_ > 0; engine_.moved_numbers_.pop_back()) {
            *callee_.numbers[--number_count_] = Number::of(engine_.moved_numbers_.back());
        }
    }

    /// Not in the constructor, so that what has moved comes back even if memory runs out halfway.
    void move() {
        for (const Number* const number : callee_.numbers) {
            engine_.moved_numbers_.push_back(number->real);
            ++number_count_;
        }
        for (const SharedText* const text : callee_.texts) {
            engine_.moved_texts_.push_back(*text);
            ++text_count_;
        }
        for (Cell* const cell : callee_.array_cells) {
            std::unique_ptr<ArrayStore>& place = engine_.moved_arrays_.emplace_back();
            place = cell->exchange_array(nullptr);
            ++array_count_;
        }
    }

private:
    Engine& engine_;
    const Callee& callee_;
    std::size_t number_count_ = 0;
    std::size_t text_count_ = 0;
    std::size_t array_count_ = 0;
};

[[gnu::flatten, gnu::noinline]] double Engine::call_with_locals(Callee& callee, bool is_reentered,
                                                                Text* text_result) {
    LocalsAside aside(*this, callee);
    if (is_reentered) {
        aside.move();
    }
    const LocalArrays arrays{callee};
    if (text_result != nullptr) {
        callee.result.text.clear();
    }
    run_routine(callee);
    if (text_result != nullptr) {
        text_result->swap(callee.result.text.to_change());
    }
    return callee.result.number.real;
}

} // namespace pano
