// Works out what attack is about to land on the hero's cell, from the paint and the foes in view.
#pragma once

#include "tools/bot/outlook.h"

typedef struct {
    Tick lands_at;           // 0 if nothing is coming
    const ActorView *caster; // NULL if it is a missile, a timer or an unseen foe's
    double damage;
    bool is_alone; // the caster is known, and no other foe is winding up a blow at a place
    bool tracks;   // `is_alone`, and the attack follows the hero
} Danger;

Danger danger_over_hero(const Outlook *outlook);

static inline bool danger_follows_target(const PowerDef *power) {
    return power->homing || (power->target == TARGET_ENTITY && (power->target_type & WHO_HOSTILE));
}
