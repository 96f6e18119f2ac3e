// What happened, in order, already cut down to what the hero perceives. An Event is plain values but for
// its message, which lasts until the next command unless it is held.
#pragma once

#include "protocol/scene.h"

typedef enum {
    // These change the Scene.
    EVENT_FLOOR,      // `floor`: a new, unseen map with no actors
    EVENT_CELL,       // `cell` at `at`
    EVENT_ACTOR,      // `view`: it appeared, moved or changed. `motion` says how it moved
    EVENT_ACTOR_GONE, // `actor` left sight, or follows its EVENT_DEATH
    EVENT_MESSAGE,    // `said`
    EVENT_TURN,       // the hero can decide again; it only brings the clock up to date
    // These are for show. `actor` is 0 where the doer is unseen or is no creature.
    EVENT_CONJURE,     // `actor` at `from` begins `power`, aimed at `at`
    EVENT_CAST,        // `actor` at `from` releases `power` toward `at`; `amount` is 1 if a sigil empowers it
    EVENT_INTERRUPTED, // `actor` at `at` loses `power`
    EVENT_FLIGHT, // the missile of `power` moves one cell, `from` to `at`; `amount` tells missiles apart,
                  // and `ref` counts the turns that it has made
    EVENT_IMPACT, // `power` reaches the cell `at`, from its centre, caster or last jump `from`. `amount`
                  // counts the cells of one impact from 0, and `ref` is 1 for that of a `recast`
    EVENT_DAMAGE, // `actor` at `at` loses `amount` of damage type `ref`, to `power` if any
    EVENT_HEAL,   // `actor` at `at` gains `amount` of the Pool `ref`
    EVENT_MISS,   // `actor` at `at` dodges `power`; `amount` is 1 for a near miss
    EVENT_STATUS, // `actor` at `at` gains the status `ref`
    EVENT_DEATH,  // `actor` at `at`, the monster `ref`
    EVENT_CUE,    // `cue` at `at`
    EVENT_TURNED, // the wind-up `power`, from `from`, has hurt `actor` at `at`, who is on its caster's side
    EVENT_SIGIL_EARNED, // the sigil hazard `ref` is written at `at` for `actor`
    EVENT_ENTRANCE,     // the fight with the boss `actor` at `at`, the monster `ref`, begins
    EVENT_LEVEL,        // the hero, `actor` at `at`, reaches level `amount`
    EVENT_DROP,         // the item `ref`, of Rarity `amount`, falls from one slain at `from` to `at`
    EVENT_SPEECH,       // `text` belongs to `actor` at `at`; `amount` is 1 if it opens with their name
    EVENT_NOTE,         // `text` is written in the journal, under the plot `ref`
    EVENT_KIND_COUNT
} EventKind;

typedef enum { MOVE_WALK, MOVE_PUSH, MOVE_BLINK, MOVE_THROW } MoveKind;

typedef struct {
    FloorRef floor;
    ThemeRef theme;
    ClassRef hero_class;
    ActorId hero;
    int width, height;
    TwistRef twist;
} FloorView;

// What is behind some damage, as far as the hero can tell.
typedef struct {
    MonsterRef monster;
    StatusRef status;
    TerrainRef terrain;
} Culprit;

typedef struct {
    EventKind kind;
    Tick clock;
    ActorId actor;
    Point from, at;
    PowerRef power;
    DefRef ref;
    int amount;
    MoveKind motion;
    union {
        FloorView floor;
        CellView cell;
        ActorView view;
        KeptMessage *said;
        Cue cue;
        Culprit culprit;  // of EVENT_DAMAGE
        const char *text; // belongs to the Content
    };
} Event;
typedef LIST(Event) EventList;

// Events kept beyond their command, with their messages. Zeroed is empty.
typedef VEC(Event) EventVec;
void events_add(EventVec *events, const Event *event);
void events_clear(EventVec *events); // keeps the room
void events_free(EventVec *events);

void scene_apply(Scene *scene, const Event *event);
const char *event_kind_name(EventKind kind);
