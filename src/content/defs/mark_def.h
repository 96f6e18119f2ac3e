// A name under which a creature remembers cells, creatures, numbers, powers, statuses or kinds of monster,
// or under which a place or a selection is worked out.
#pragma once

#include "content/defs/power_def.h"

enum { MOST_MARK_VALUES = 128 };

typedef enum { HOLDS_CELL, HOLDS_CREATURE, HOLDS_NUMBER, HOLDS_POWER, HOLDS_MONSTER, HOLDS_STATUS } MarkHolds;
// Which of its values a mark stands for.
typedef enum { RECALL_NEWEST, RECALL_OLDEST, RECALL_NEXT, RECALL_EACH, RECALL_RANDOM } MarkRecall;

// What a place is measured from or toward. Along the aim, facing and north are only directions.
typedef enum {
    BASE_NONE,
    BASE_SELF,
    BASE_TARGET,
    BASE_AIM,
    BASE_SECOND,
    BASE_SOURCE,
    BASE_BLOCKER,
    BASE_LAST_CELL,
    BASE_ALONG_AIM,
    BASE_FACING,
    BASE_NORTH,
    BASE_MARK
} BaseKind;
typedef struct {
    BaseKind kind;
    MarkRef mark;
} PlaceBase;

typedef enum {
    STOPS_NEVER,
    STOPS_BEFORE_WALL,
    STOPS_BEFORE_ANYTHING,
    STOPS_AT_ANYTHING,
    STOPS_AT_FREE
} PlaceStop;

// What `finds` looks through.
typedef enum { FINDS_CREATURES, FINDS_CELLS, FINDS_POWERS, FINDS_STATUSES } Findable;

enum { DEEPEST_PLACE = 4 }; // places that are measured from one another

// How a mark that is never set is worked out each time that it is named.
typedef struct {
    PlaceBase from, toward; // without `from` or `finds`, the mark is an ordinary one
    Formula ahead, right;
    PlaceStop stops;
    Formula passes; // true of each cell on the way
    Formula finds, best;
    AimLines along;
    Findable among;
    int within;
} PlaceDef;

typedef struct {
    DefHead head;
    MarkHolds holds; // a cell or a creature also carries a number
    int duration;    // rounds that each value lasts; 0 for ever
    int keeps;
    MarkRecall recalls;
    bool repeats;   // a value that is set again is kept twice
    bool per_floor; // it is unset on any floor but that where it was set
    bool drawn;
    bool on_hud;
    Colour colour;
    SpriteRef icon;
    PlaceDef place;
} MarkDef;

static inline bool mark_is_somewhere(const MarkDef *mark) {
    return mark->holds < HOLDS_NUMBER;
}

// Whether it has several values at once, of which effects take all or one by chance.
static inline bool mark_is_a_set(const MarkDef *mark) {
    return mark->recalls >= RECALL_EACH;
}

static inline bool mark_is_worked_out(const MarkDef *mark) {
    return mark->place.from.kind != BASE_NONE || formula_given(&mark->place.finds);
}
