// An account of the steps that led to some place in a film: a death, or its end.
#pragma once

#include "save/film/film.h"

enum { LAST_STEPS = 10, MOST_HARMS = 8 };

// The damage that the hero took from one source. Its refs are into the film's Content.
typedef struct {
    Culprit culprit;
    PowerRef power;
    int damage, hits;
    bool fatal;
} Harm;

typedef struct {
    int from, to;          // places: LAST_STEPS apart, unless the film or the life was shorter
    bool hurt[LAST_STEPS]; // in each step
    struct {
        Harm items[MOST_HARMS]; // the greatest first
        int count;
    } harms;
} LastTurns;

// It winds the film.
LastTurns film_last_turns(Film *film, int place);

// "Rat: Bite", "Rat" or "Burning".
Message harm_name(Arena *arena, const Content *content, const Harm *harm);
SpriteRef harm_icon(const Content *content, const Harm *harm);
