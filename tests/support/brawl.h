// A staged fight, written as Events, for testing and timing the picture without any rules.
#pragma once

#include "protocol/event.h"
#include "protocol/plan.h"

enum { BRAWL_HERO = 1, BRAWL_WIDTH = 44, BRAWL_HEIGHT = 28 };

// Owns its content, scene and events.
typedef struct {
    Content *content;
    Scene scene;       // with every event so far applied
    VEC(Event) events; // not yet taken
    PowerRef strike, fireball, lightning;
    int rounds;
} Brawl;

// A hall of pillars, braziers and pools, all in sight, with the hero in the middle and `foes` around. Their
// ids follow the hero's.
void brawl_begin(Brawl *brawl, int foes);
void brawl_free(Brawl *brawl);
// The events added since the last call. Valid until another is added.
EventList brawl_take(Brawl *brawl);

void brawl_add(Brawl *brawl, Event event);
Point brawl_place(const Brawl *brawl, ActorId actor);
void brawl_step(Brawl *brawl, ActorId actor, Point step);
void brawl_strike(Brawl *brawl, ActorId actor, ActorId victim);
void brawl_fireball(Brawl *brawl, Point at);
// A fireball and chain lightning from the hero; then every foe steps, strikes or paints an attack.
void brawl_round(Brawl *brawl);
// The preview of brawl_fireball.
void brawl_plan(const Brawl *brawl, Point at, Plan *plan);
