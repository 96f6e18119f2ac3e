// The inside of a Game, for this folder only.
#pragma once

#include "game/game.h"
#include "world/world.h"

// A floor that was left stays as text, so that saving and loading need not look inside it.
typedef struct {
    FloorRef floor;
    char *text; // from level_to_text; owned
} ShelvedFloor;

struct Game {
    World world;
    VEC(ShelvedFloor) shelved;
};

// Rebuilds everything derived, after the saved state and `world.content` have been filled into a zeroed Game.
// game_free copes with a Game that was only partly filled.
void game_resume(Game *game);
