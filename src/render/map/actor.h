// Draws creatures. Lunges, hops and flinches are made by shifting and bending one picture, so a sprite needs
// no frames for them.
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
