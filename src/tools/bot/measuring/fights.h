// Divides a run into fights, and adds up the damage in them. docs/contributing/measuring.md has the rules.
#pragma once

#include "tools/bot/measuring/endings.h"

typedef struct {
    int depth;
    int most_windups; // pending at one decision
    int health_lost;
    int actions, kills;
    bool in_arena;
    bool has_champion; // a unique or a boss
    bool came_to_blows;
} Fight;

// Zeroed is empty.
typedef struct {
    VEC(Fight) ended;
    Fight current;
    bool is_on, sees_foe;
    int turn, kills; // of the run, at the last decision
    int64_t foe_damage, turned_damage;
} Fights;

// Call after each command, with the ledger of that command and what is `painted` now.
void fights_note(Fights *fights, const Game *game, const Ledger *ledger, const Telegraphs *painted,
                 Standing before);
// Ends the present fight, if there is one.
void fights_end(Fights *fights);

static inline bool fights_is_awake_foe(const ActorView *actor) {
    return actor->side == SIDE_HOSTILE && actor->awareness != AWARE_ASLEEP;
}
