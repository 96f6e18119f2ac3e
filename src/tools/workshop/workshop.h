// A run for trying things out, which can be changed in ways that no Command allows. It is never stored, so
// it earns no score.
#pragma once

#include "game/game.h"

typedef enum {
    EDIT_HERO,   // starts afresh here, as the class `ref` at the level `amount`
    EDIT_FLOOR,  // goes to a new copy of the floor `ref`, or to the empty arena for 0
    EDIT_REROLL, // the same floor from the next seed
    EDIT_GOLD,   // adds `amount`
    // The rest are done to `actor`
    EDIT_MOVE, // to `at`
    EDIT_REMOVE,
    EDIT_RESTORE, // fills its pools
    EDIT_STAT,    // adds `amount` to the Stat `ref`
    EDIT_POOL,    // likewise, to the Pool
    EDIT_ITEM,    // gives it one `ref`
    // These three switch `ref` on or off
    EDIT_POWER,
    EDIT_STATUS,
    EDIT_GLYPH, // always the hero's
    EDIT_FLAG,
    EDIT_KIND_COUNT
} EditKind;

typedef struct {
    EditKind kind;
    int64_t ref;
    int amount;
    ActorId actor; // one that is gone stands for the hero
    Point at;
} Edit;

// A first-level hero in the empty arena.
Game *workshop_new(const Content *content, ClassRef hero_class, uint64_t seed);
// Takes no time, and leaves its events as a Command does. It may free `*game` and put another there. Returns
// the hero after a journey, or else 0. Any failure is told in the log.
ActorId workshop_edit(Game **game, Edit edit);

// Takes the hero into a new copy of the painting. False, changing nothing, if it cannot be played.
struct Painting;
bool workshop_enter(Game *game, const struct Painting *painting);

// The run as text that any data can read, for the caller to free.
char *workshop_to_text(const Game *game);
// NULL if the data has since lost something that it holds.
Game *workshop_from_text(const Content *content, const char *remembered);

// A creature as it really is, whatever the hero can see of it.
typedef struct {
    ActorId id;
    const char *name;
    SpriteRef sprite;
    RefList innate; // powers
    Point at;
    int pools[POOL_COUNT];
    int stats[STAT_COUNT];
} CreatureDetails;

CreatureDetails workshop_creature(const Game *game, ActorId actor);
// Whether what the edit would switch is on, or the class or floor that it would choose is the present one.
bool workshop_is_on(const Game *game, Edit edit);

// What lies around the hero, as the text of a scenario file. The caller frees it.
char *workshop_write_scenario(const Game *game);
