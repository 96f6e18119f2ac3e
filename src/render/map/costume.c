#include "render/map/costume.h"

#include "content/mods/asset_files.h"

Costume costume_of(const Scene *scene, const Content *content, const ActorView *actor) {
    static const char *const HELD[] = {[GRIP_MELEE] = "held_sword",
                                       [GRIP_STAFF] = "held_staff",
                                       [GRIP_WAND] = "held_wand",
                                       [GRIP_BOW] = "held_bow"};
    SpriteRef own = scene_actor_sprite(scene, content, actor);
    SpriteRef plain = content_find_sprite_variant(content, own, "plain");
    if (!plain)
        return (Costume){own};
    SpriteRef dressed =
        actor->armour
            ? content_find_sprite_variant(content, own, content_item(content, actor->armour)->outfit)
            : 0;
    Costume costume = {dressed ? dressed : plain};
    const ItemDef *weapon = content_item(content, actor->weapon);
    if (actor->weapon && actor->drawn)
        costume.held =
            weapon->held ? weapon->held : content_find_asset(content, ASSET_SPRITE, HELD[weapon->grip]);
    return costume;
}
