// The figures of one run that balance is judged by.
#pragma once

#include "game/game.h"

// The figures of one floor.
typedef struct {
    int level, health,
        potions;     // on first arriving; `health` is the maximum, and `level` is 0 if it never did
    MonsterRef boss; // that the hero was sealed in with
    bool boss_slain;
    int boss_actions;
    int fights, fight_actions; // ordinary ones: against no unique or boss, and with at least one kill
} FloorTally;

// A Tally owns its lists.
typedef struct {
    FloorTally *floors; // by depth
    int *power_uses;    // by PowerRef
    bool *power_known;  // likewise: at any time
    int foe_turns;      // with an awake foe in view
    int basic_attacks;  // among those
    bool ambushed;      // killed from full health between two decisions, with nothing painted
    int close_calls;    // times that it was left with one point instead
    SpecialisationRef specialisation;

    // As the hero last stood:
    RunView run;
    bool sealed, sees_foe, unwarned;
    struct {
        int actions, kills_before;
        bool is_special;
    } fight;
} Tally;

void tally_start(Tally *tally, const Game *game);
void tally_free(Tally *tally);
// Call after each command that the game accepts.
void tally_note(Tally *tally, const Game *game);
