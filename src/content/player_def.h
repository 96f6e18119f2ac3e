// What fits the game to its player: difficulties, hints and translations.
#pragma once

#include "content/effect_def.h"

typedef DefRef DifficultyRef, HintRef;

typedef struct {
    DefHead head;
    bool usual;     // chosen unless the player says otherwise
    int foe_health; // percent
    ModifierList foe_modifiers;
    int score; // percent
    int toll;  // percent of gold
} DifficultyDef;
