// The state inside a Game, for the layers that may see the world. game.c defines the functions here.
#pragma once

#include "dungeon/dungeon.h"
#include "game/game.h"
#include "world/world.h"

#include <string.h>

// A floor that the hero has left is stored as text, so that saving and loading need not look inside it.
typedef struct {
    FloorRef floor;
    char *text;    // from level_to_text; owned
    uint64_t hash; // of the text; derived, never saved
} StoredFloor;

static inline StoredFloor stored_floor(FloorRef floor, char *text) {
    return (StoredFloor){floor, text, hash_bytes(HASH_START, text, strlen(text))};
}

struct Game {
    World world;
    VEC(StoredFloor) stored_floors;
};

// Rebuilds everything derived, after the saved state and `world.content` have been filled into a zeroed Game.
// game_free copes with a Game that was only partly filled.
void game_resume(Game *game);

// A run on one given map, with floor 0 for a scenario. Call game_end_command when it is set up.
Game *game_create(const Content *content, const RunSetup *setup, FloorRef floor, const Blueprint *blueprint);

// Slots new powers and hands the turn back to the player.
void game_end_command(Game *game);

// A command's target counts only while it is in view.
Aim game_aim_of(const Game *game, Command command);
