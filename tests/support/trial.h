// Controlled experiments on items: a hurt hero beside a sturdy foe that never acts.
#pragma once

#include "support/skirmish.h"

typedef struct {
    Game *game;
    CreatureHandle foe;
} Trial;

// For a group of tests whose state is a Content with the records that trials need.
int trial_setup(void **state);
Trial trial_start(const Content *content);
void trial_free(Trial *trial);
// Under the hero.
void trial_lay_sigil(Trial *trial);
StatBlock *trial_hero(const Trial *trial);
StatBlock *trial_foe(const Trial *trial);
// Puts the item in the bag, known, and wears it if it has a slot.
ItemId trial_wear(Trial *trial, ItemStack item);

typedef struct TrialSubject TrialSubject;
struct TrialSubject {
    ItemStack item;
    EffectList effects; // of the item's hook or power
    void (*set_off)(Trial *trial, const TrialSubject *subject);
    PowerRef power;
    Hook hook;
};

// Runs each effect alone, with its condition and chance taken as met, beside a control that runs none. Prints
// each that fails to move what its kind should, and returns how many.
int trial_each_effect(const Content *content, const TrialSubject *subject);
