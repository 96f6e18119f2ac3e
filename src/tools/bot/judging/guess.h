// Estimates what effects would do, as a player does from their cards. The game evaluates the formulas, from
// what the player knows.
#pragma once

#include "tools/bot/outlook.h"

// The circumstances in which some effects would run.
typedef struct {
    Outlook *outlook;
    const ActorView *user, *target;
    const int *stats; // the user's
    Point cell;
    int spread; // the radius of the area around `cell`
    TerrainChange terrain;
    bool in_general; // of no moment in particular, so any condition might hold
    bool in_plan;    // a plan has counted the damage and healing already
    double in_hand;  // what one use of the power in hand is worth; 0 takes a usual blow
    int depth;       // of powers within powers
    double firings;  // of the hook in question, a round. Above 0, a condition has the odds of what it reads
    int blow;        // what `amount` is; 0 takes a usual blow
} Guess;

// Stands for whichever foe the hero will meet.
ActorView guess_any_foe(const Outlook *outlook);
Guess guess_for(Outlook *outlook, const ActorView *user, const ActorView *target);
// A guess about the hero's effects on `any_foe`, at no particular moment.
Guess guess_in_general(Outlook *outlook, const ActorView *any_foe);

double guess_amount(const Guess *guess, const Formula *formula);
// What `amount` is taken to be in a hook.
int guess_usual_amount(const Outlook *outlook);
// A number that may have been given as a formula.
double guess_number(const Guess *guess, int plain, const Varying *varying);
// The rounds left of a status. It is exact only for the hero.
int guess_rounds(const Outlook *outlook, const ActorView *actor, StatusRef status);

// Whether the condition of any of the effects reads that kind of name; of that `ref`, unless it is 0.
bool effects_mention(EffectList effects, SymbolKind kind, DefRef ref);
