// Creatures in motion. Every move is made by bending one picture, so any sprite has them all.
#pragma once

#include "render/viewport.h"

// The art pixel at the centre of the cell that it would be standing in.
Point actor_feet(const Viewport *viewport, const ActorMovement *movement);
// `fade` is out of 256.
void actor_draw(Viewport *viewport, const ActorView *actor, int fade);
// Whether a creature larger than a cell stands in front of it.
bool actor_is_hidden(Viewport *viewport, const ActorView *actor);
void actor_draw_fading(Viewport *viewport, const FadingActor *fading);
