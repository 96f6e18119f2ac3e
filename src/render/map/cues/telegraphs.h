// Sorts the painted cells in view into the attacks that they belong to, and puts those in order.
#pragma once

#include "render/map/viewport.h"

// Fills the viewport's `telegraphs`, and each tile's `telegraphs`.
void telegraphs_gather(Viewport *viewport);

// How many more turns the hero gets after this one before `lands_at`. At a tie the hero moves first.
int telegraphs_turns_until(const Viewport *viewport, Tick lands_at);
// When a telegraph lands on one of its cells. A missile reaches each at a different time.
Tick telegraph_lands_on(const Telegraph *telegraph, const CellView *cell);
Colour telegraph_colour(const Telegraph *telegraph, bool imminent);

static inline bool telegraph_covers(const Viewport *viewport, const Telegraph *telegraph, Point cell) {
    return viewport_tile(viewport, cell)->telegraphs >> (telegraph - viewport->telegraphs.items) & 1;
}
