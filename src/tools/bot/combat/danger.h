// What is about to land on the hero's cell.
#pragma once

#include "tools/bot/outlook.h"

typedef struct {
    Tick lands_at; // 0 if nothing is coming
    Tick spare;    // an action shorter than this leaves time for one step
    double damage;
    bool tracks; // all of it follows the hero
} Danger;

Danger danger_over_hero(Outlook *outlook);
// Roughly what the attack would deal to one who stood in it.
double danger_damage_of(Outlook *outlook, const Telegraph *attack, const ActorView *victim);

static inline bool danger_follows_target(const PowerDef *power) {
    return power->homing || (power->target == TARGET_ENTITY && (power->target_type & WHO_HOSTILE));
}
bool danger_follows_hero(const Outlook *outlook, const Telegraph *attack);
