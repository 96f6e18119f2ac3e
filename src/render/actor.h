// Creatures in motion. Every move is made by bending one picture, so any sprite has them all.
#pragma once

#include "render/viewport.h"

// The art pixel at the centre of the cell that it would be standing in.
Point actor_feet(const View *view, const Puppet *puppet);
// `fade` is out of 256.
void actor_draw(View *view, const ActorView *actor, int fade);
// Whether a creature larger than a cell stands in front of it.
bool actor_is_hidden(View *view, const ActorView *actor);
void actor_draw_ghost(View *view, const Ghost *ghost);
