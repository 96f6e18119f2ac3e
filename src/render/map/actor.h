// Draws creatures. Where a sprite has no clip for a lunge, a hop or a flinch, its one picture is shifted and
// bent.
#pragma once

#include "render/map/viewport.h"

// The art pixel at the centre of the creature's cell, moved by any step, lunge or flinch.
Point actor_feet(const Viewport *viewport, const ActorMovement *movement);
// The ring on the ground that tells a foe from an ally or a bystander.
void actor_draw_base(Viewport *viewport, const ActorView *actor);
void actor_draw(Viewport *viewport, const ActorView *actor);
// Whether a creature larger than a cell would cover part of `actor`.
bool actor_is_hidden(Viewport *viewport, const ActorView *actor);
void actor_draw_fading(Viewport *viewport, const FadingActor *fading);
