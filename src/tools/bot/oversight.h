// The fallible policy's blind spot: telegraphs that it does not notice, and the scene as it sees it.
#pragma once

#include "game/telegraphs.h"

enum { OVERLOOKED_PERCENT = 10 };

typedef struct {
    Telegraph telegraph;
    Tick released_at; // of its wind-up; 0 if that was not seen
    bool overlooked;
} NoticedTelegraph;

// Zeroed is ready for use.
typedef struct {
    bool is_seeded;
    Rng rng; // for nothing else, so that which are overlooked does not hang on the bot's other dice
    VEC(NoticedTelegraph) pending;
    VEC(ActorId) unnoticed; // the casters of those that are overlooked
    Telegraphs painted;
    Scene seen;
} Oversight;

// Decides about each telegraph that is new. Returns the game's scene without those that are overlooked, which
// lasts until the next call or command.
const Scene *oversight_look(Oversight *oversight, const Game *game);
bool oversight_hides(const Oversight *oversight, const Telegraph *telegraph);
void oversight_free(Oversight *oversight);
