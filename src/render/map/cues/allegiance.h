// Whose side a creature is seen to be on. The map and the timeline stand it on the same base.
#pragma once

#include "protocol/scene.h"

typedef enum { ALLEGIANCE_FOE, ALLEGIANCE_ALLY, ALLEGIANCE_NEUTRAL, ALLEGIANCE_COUNT } Allegiance;

static inline Allegiance allegiance_of(const ActorView *actor) {
    if (actor_is_foe(actor))
        return ALLEGIANCE_FOE;
    return !actor->monster || side_is_heros(actor->side) ? ALLEGIANCE_ALLY : ALLEGIANCE_NEUTRAL;
}

static inline SpriteRef allegiance_base(const Content *content, Allegiance allegiance, bool large) {
    static const char *const NAMES[ALLEGIANCE_COUNT][2] = {{"base_foe", "base_foe_large"},
                                                           {"base_ally", "base_ally_large"},
                                                           {"base_neutral", "base_neutral_large"}};
    return content_find_asset(content, ASSET_SPRITE, NAMES[allegiance][large]);
}
