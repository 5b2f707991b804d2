// The sprites of a program, which have numbers of their own. It must outlive the Desktop that holds the
// scenes.
#pragma once

#include "runtime/desktop/sprites/sprite.hpp"

#include <list>
#include <unordered_map>

namespace pano {

class Sprites {
public:
    /// In the target scene, over the earlier sprites. Fails without a scene, or if the number cannot be used.
    void create(int number);
    bool exists(int number) const { return by_number_.contains(number); }
    /// Fails if there is no such sprite.
    Sprite& get(int number);
    /// From the lowest to the topmost.
    std::list<Sprite>& all() { return sprites_; }
    void remove(const Sprite& sprite);
    void remove_all();

    void add_scene(Scene& scene) { scenes_.push_back(&scene); }
    void remove_scene(const Scene& scene);
    /// The scene that was chosen, or else the oldest, or else null.
    Scene* target() const;
    void set_target(Scene& scene) { chosen_scene_ = &scene; }

    /// `sprite_create_hide`.
    bool creates_hidden = false;

private:
    std::list<Sprite> sprites_;
    std::unordered_map<int, std::list<Sprite>::iterator> by_number_;
    std::vector<Scene*> scenes_;
    Scene* chosen_scene_ = nullptr;
};

} // namespace pano
