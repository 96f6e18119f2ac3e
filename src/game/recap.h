// The last few turns, kept so that a death can be played again and accounted for.
#pragma once

#include "game/game.h"

enum { RECAP_STEPS = 10, RECAP_HARMS = 8 };

// Zeroed is empty.
typedef struct {
    Scene start; // before the first step
    struct {
        EventVec items[RECAP_STEPS];
        int count;
    } steps;            // the events of one command each, oldest first
    bool ends_in_death; // the next command starts it afresh
    int turn;           // after the last step
} Recap;

// The damage that the hero took from one source.
typedef struct {
    Culprit culprit;
    PowerRef power;
    int damage, hits;
    bool fatal;
} Harm;

typedef struct {
    Harm items[RECAP_HARMS]; // the greatest first
    int count;
} Harms;

void recap_begin(Recap *recap, const Game *game);
// Call after each accepted command.
void recap_note(Recap *recap, const Game *game);
// Whether the command not yet noted killed the hero, with fewer steps before it than a recap holds.
bool recap_falls_short(const Recap *recap, const Game *game);
void recap_free(Recap *recap);

// Appends the events that build the scene as it was before a step.
void recap_set_scene(const Recap *recap, int step, EventVec *events);
Harms recap_harms(const Recap *recap);
// "Rat: Bite", "Rat" or "Burning".
Message harm_name(Arena *arena, const Content *content, const Harm *harm);
SpriteRef harm_icon(const Content *content, const Harm *harm);
