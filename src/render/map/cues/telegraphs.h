// Sorts the painted cells in view into the attacks that they belong to, and puts those in order.
#pragma once

#include "render/map/viewport.h"

// Fills the viewport's `telegraphs`, and each tile's `telegraphs`.
void telegraphs_gather(Viewport *viewport);

// How many more turns the hero gets after this one before `lands_at`. At a tie the hero moves first.
int telegraphs_turns_until(const Viewport *viewport, Tick lands_at);
// The same for a fuse, a missile or a timer, which at a tie comes before the hero.
static inline int telegraphs_turns_until_hazard(const Viewport *viewport, Tick lands_at) {
    return telegraphs_turns_until(viewport, lands_at - 1);
}
// Whichever of those two suits the attack.
int telegraph_turns_until(const Viewport *viewport, const Telegraph *telegraph, Tick lands_at);
// When a telegraph lands on one of its cells. A missile reaches each at a different time.
Tick telegraph_lands_on(const Telegraph *telegraph, const CellView *cell);
Colour telegraph_colour(const Telegraph *telegraph, bool imminent);

static inline bool telegraph_covers(const Viewport *viewport, const Telegraph *telegraph, Point cell) {
    return viewport_tile(viewport, cell)->telegraphs >> (telegraph - viewport->telegraphs.items) & 1;
}
