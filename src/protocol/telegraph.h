// The foes' painted attacks, one by one. The Scene has only their sum.
#pragma once

#include "content/content.h"
#include "protocol/command.h"

// All that one creature has coming with one power, from its wind-up until its last missile or fuse lands.
typedef struct {
    ActorId caster; // 0 if it is no creature's
    MonsterRef monster;
    PowerRef power;
    bool winding_up;
    bool covers_hero;
} Telegraph;

typedef struct {
    Point at;
    Tick lands_at;
    int telegraph; // its index
} PaintedCell;

// Zeroed is empty.
typedef struct {
    VEC(Telegraph) attacks;
    VEC(PaintedCell) cells; // in view; one that is painted twice is listed twice
} Telegraphs;

static inline bool telegraph_is(const Telegraph *telegraph, ActorId caster, PowerRef power) {
    return telegraph->caster == caster && telegraph->power == power;
}

// NULL if there is none.
static inline Telegraph *telegraphs_find(const Telegraphs *telegraphs, ActorId caster, PowerRef power) {
    EACH (Telegraph, attack, telegraphs->attacks)
        if (telegraph_is(attack, caster, power))
            return attack;
    return NULL;
}

static inline void telegraphs_free(Telegraphs *telegraphs) {
    VEC_FREE(telegraphs->attacks);
    VEC_FREE(telegraphs->cells);
}
