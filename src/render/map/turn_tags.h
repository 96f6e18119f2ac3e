// What the turn preview adds to a creature's tag.
#pragma once

#include "render/map/tag.h"

// `tag` holds what the aimed power alone would do to it, which is `victim`; that may be NULL.
void turn_tag_amend(const Overlay *overlay, Tag *tag, const ActorView *actor, const Fate *fate,
                    const Victim *victim);
