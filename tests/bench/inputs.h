// The small and tenfold inputs, and a player whose keys are timed.
#pragma once

#include "bench/bench.h"
#include "support/ui.h"

// At 1920x1080, not yet launched, with a mod that holds `records`.
Player *bench_player(const Bench *bench, const char *records);
void bench_player_free(Player *player);
// At ten times the scale, adds nine copies of each of the base game's plentiful records to the player's mod.
void bench_multiply_data(const Bench *bench, const Player *player);
// Gives the player the stored run at depth 20.
void bench_give_late_run(const Player *player);
// Starts a run as a Mage who cannot be worn down, in a camp drawn as for player_start. `records` go on
// top of it all, and begin within the Mage's record.
void bench_start_staged(Bench *bench, Player *player, const char *rows, const char *records);

// These return the milliseconds from the event to the end of the frame that shows it.
double timed_event(Player *player, SDL_Event event);
double timed_key(Player *player, SDL_Scancode key, Uint16 modifiers);
double timed_click(Player *player, Spot spot, Uint8 button);
