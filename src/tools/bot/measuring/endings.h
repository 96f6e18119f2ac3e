// Decides how each telegraph that covered the hero ended. docs/contributing/measuring.md has the rules.
#pragma once

#include "game/telegraphs.h"

typedef enum {
    ENDING_MOVED,
    ENDING_BROKEN,
    ENDING_TURNED,
    ENDING_KILLED,
    ENDING_BLOCKED,
    ENDING_HIT,
    ENDING_COUNT
} Ending;
extern const char *const ENDING_NAMES[ENDING_COUNT];

typedef struct {
    MonsterRef monster;
    PowerRef power;
    Ending ending;
    int depth;
    int percent; // of the hero's full health that it dealt, or would have dealt unguarded
    bool in_arena;
} EndedTelegraph;

// One that has covered the hero, and what has been heard of it since.
typedef struct {
    Telegraph telegraph;
    Point covered; // where the hero last stood in it
    Tick landed_at;
    int lost, unguarded, damages; // to the hero
    bool landed, reached, evaded, hurt_foe, broken, slain;
} OpenTelegraph;

// How the hero stood before a command.
typedef struct {
    int depth, full_health;
    bool in_arena;
} Standing;

// Zeroed is empty.
typedef struct {
    VEC(OpenTelegraph) open;
    VEC(EndedTelegraph) ended;
} Endings;

// Call after each command, with the ledger of that command and what is `painted` now.
void endings_note(Endings *endings, const Game *game, const Ledger *ledger, const Telegraphs *painted,
                  Standing before);
void endings_free(Endings *endings);
