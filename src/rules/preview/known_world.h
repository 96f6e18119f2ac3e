// Fills a scratch world with what the maker of a forecast knows, so that the forecast gives nothing away.
#pragma once

#include "world/scratch.h"

// The hero is always known.
typedef struct {
    ScratchMap map;
    bool only_in_view; // creatures and hazards are known if the hero sees them; otherwise if they are near
    Point centre;      // what they must be near
    const StatBlock *user; // known wherever it is; may be NULL
    bool with_painted;     // so is every foe's painted attack, and whoever is conjuring one
    int reach;             // how near, in steps
} Knowledge;

static const Knowledge PLAYERS_KNOWLEDGE = {SCRATCH_REMEMBERED, .only_in_view = true};

// The copy lasts as scratch_begin's does. Nothing is on its timeline.
World *known_world_copy(const World *real, const Knowledge *knowledge, Luck luck);
// A copy with everything on its timeline, in which time can run on. The hero's dice are in use.
World *known_world_live(const World *real, const Knowledge *knowledge, Dice dice);
