// The figures of one run that balance is judged by.
#pragma once

#include "tools/bot/measuring/encounters.h"
#include "tools/bot/measuring/fights.h"

typedef VEC(DefRef) RefVec;

// The figures of one floor.
typedef struct {
    int level, health,
        potions;     // on first arriving; `health` is the maximum, and `level` is 0 if it never did
    MonsterRef boss; // that the hero was sealed in with
    bool boss_slain;
    int boss_actions;
} FloorTally;

// A Tally owns its lists, and must stay where it is from tally_start to tally_finish.
typedef struct {
    FloorTally *floors; // by FloorRef
    int *power_uses;    // by PowerRef, with each repeat of a channel
    int *presses;       // likewise, without
    Encounters encounters;
    RefVec floors_entered, themes_entered, uniques_met;
    Fights fights;
    Endings endings;
    int foe_turns;        // with an awake foe in view
    int basic_attacks;    // among those
    int casts, empowered; // presses of what is neither a plain attack nor a consumable
    int close_calls;      // times that an ambush left the hero with one point
    bool ambushed;        // killed from full health between two decisions, with nothing painted
    bool died_in_arena;

    // Set by tally_finish:
    RefVec worn, deeds;
    GlyphList glyphs;
    int consumables, gold;

    // As the hero last stood:
    RunView run;
    Standing standing;
    FloorRef floor;
    SpecialisationRef specialisation;
    PowerRef attack, channel;
    bool unwarned;
    Ledger ledger;
    Telegraphs painted;
} Tally;

void tally_start(Tally *tally, Game *game);
// Call after each command that the game accepts.
void tally_note(Tally *tally, const Game *game);
// Call when the run ends or is left.
void tally_finish(Tally *tally, Game *game);
void tally_free(Tally *tally);
