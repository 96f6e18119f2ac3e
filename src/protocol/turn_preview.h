// All that is known to happen between a command and the hero's next decision.
#pragma once

#include "protocol/plan.h"
#include "protocol/scene.h"

enum { PREVIEW_CELLS = 41 * 41 }; // all that the longest sight takes in

typedef enum { ODDS_NO, ODDS_MAYBE, ODDS_SURE } Odds;

// What becomes of one creature. Unlike a Victim's, its numbers allow for misses.
typedef struct {
    ActorId actor;
    Point at, ends_at; // the same if it stays, or if where it goes is up to chance
    Interval health;   // afterwards
    Interval damage;
    StatusGains gains;
    Odds dies; // or leaves, as a summons does
    Odds moves;
    Odds breaks;        // its wind-up
    Odds turned;        // a wind-up of its own side hurts it
    Odds hits_own_side; // its wind-up does that to anyone
    bool chooses;       // it gets a free decision, for which the preview has it stand still
    bool chooses_first; // and that comes before it is hurt, so it may be elsewhere by then
} Fate;

// A cell in view that a foe's attack strikes during the turn or has painted at its end, or that reacts.
typedef struct {
    Point at;
    Tick struck_at; // by the first such attack; 0 for none
    Tick danger_at; // as CellView's will be
    Odds struck, painted;
    ReactionRef reaction; // the first, such as catching fire
} PreviewCell;

// Large: pass it by pointer. Beyond each list's count the contents are unspecified.
typedef struct {
    Refusal refusal;               // if there is one, nothing else is filled in
    Interval ends_at;              // the tick of the hero's next decision
    Odds sigil;                    // one is written under the hero
    Odds near_miss;                // the hero has one, and a hook that answers it
    Interval restored[POOL_COUNT]; // to the hero by effects; healing is in its Fate
    int foes_choosing;             // hunting foes among those that choose
    bool has_choice;               // anyone gets a free decision, even one who is summoned meanwhile
    bool has_chance;               // a die decides something
    bool has_unknown;  // it uses an item that is not identified, or is too long to follow to its end
    bool unseen_blow;  // paint with no known source lands where the hero ends, and is not in the numbers
    bool leaves_floor; // the preview ends at the stairs
    struct {
        Fate items[MAX_CREATURES];
        int count;
    } fates; // of everyone in view, the hero first
    struct {
        PreviewCell items[PREVIEW_CELLS];
        int count;
    } cells;
} TurnPreview;

// Whether the turn will go exactly as shown, unless something hidden interferes.
static inline bool turn_preview_is_certain(const TurnPreview *preview) {
    return !preview->has_choice && !preview->has_chance && !preview->has_unknown && !preview->unseen_blow;
}

// NULL if the creature has none, or `preview` is NULL.
static inline const Fate *turn_preview_fate(const TurnPreview *preview, ActorId actor) {
    for (int i = 0; preview && i < preview->fates.count; i++)
        if (preview->fates.items[i].actor == actor)
            return &preview->fates.items[i];
    return NULL;
}
