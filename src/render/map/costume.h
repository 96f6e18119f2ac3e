// The sprites that show a creature with what it wears and holds.
#pragma once

#include "protocol/scene.h"

typedef struct {
    SpriteRef body;
    SpriteRef held; // drawn over the body; 0 for none
} Costume;

// Only a sprite with a `plain` variant shows gear. Any other is its own costume.
Costume costume_of(const Scene *scene, const Content *content, const ActorView *actor);
