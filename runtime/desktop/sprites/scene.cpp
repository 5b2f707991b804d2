#include "runtime/desktop/sprites/scene.hpp"

#include "runtime/desktop/sprites/sprites.hpp"

namespace pano {

namespace {

constexpr Kind scene_kind{
    .name = "scene2d", .type_code = 27, .size = {200, 200}, .has_colour = true, .takes_focus = true};

} // namespace

Scene::Scene(Desktop& desktop, Sprites& sprites)
    : BitmapView(desktop, scene_kind, Layer::normal, colours::black), sprites_(sprites) {
    sprites_.add_scene(*this);
}

Scene::~Scene() {
    sprites_.remove_scene(*this);
}

void Scene::paint(const Painter& painter) {
    BitmapView::paint(painter);
    for (const Sprite& sprite : sprites_.all()) {
        if (&sprite.scene() == this) {
            sprite.paint(painter);
        }
    }
}

} // namespace pano
