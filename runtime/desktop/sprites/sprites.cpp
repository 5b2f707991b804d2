#include "runtime/desktop/sprites/sprites.hpp"

#include "runtime/desktop/sprites/scene.hpp"
#include "runtime/support/limits.hpp"

namespace pano {

namespace {

void check_sprite_number(int number) {
    if (number < 1 || number > limits::sprite_number) {
        fail(messages::sprite_number_out_of_range, {number, limits::sprite_number});
    }
}

} // namespace

void Sprites::create(int number) {
    check_sprite_number(number);
    if (exists(number)) {
        throw Fault(messages::sprite_number_in_use, {number})
            .with_hint({messages::choose_another_sprite, {number}});
    }
    if (target() == nullptr) {
        throw Fault(messages::sprite_without_scene).with_hint(messages::create_scene_first);
    }
    by_number_[number] = sprites_.emplace(sprites_.end(), *target(), number, !creates_hidden);
}

Sprite& Sprites::get(int number) {
    const auto found = by_number_.find(number);
    if (found == by_number_.end()) {
        check_sprite_number(number);
        throw Fault(messages::no_such_sprite, {number}).with_hint({messages::create_sprite_first, {number}});
    }
    return *found->second;
}

void Sprites::remove(const Sprite& sprite) {
    sprite.scene().invalidate();
    sprites_.erase(by_number_.extract(sprite.number()).mapped());
}

void Sprites::remove_all() {
    while (!sprites_.empty()) {
        remove(sprites_.back());
    }
}

void Sprites::remove_scene(const Scene& scene) {
    const auto is_in_scene = [&scene](const Sprite& sprite) { return &sprite.scene() == &scene; };
    std::erase_if(by_number_, [&](const auto& entry) { return is_in_scene(*entry.second); });
    sprites_.remove_if(is_in_scene);
    std::erase(scenes_, &scene);
    if (chosen_scene_ == &scene) {
        chosen_scene_ = nullptr;
    }
}

Scene* Sprites::target() const {
    return chosen_scene_ != nullptr || scenes_.empty() ? chosen_scene_ : scenes_.front();
}

} // namespace pano
