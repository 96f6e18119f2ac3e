// What is kept of a hero who has died, for a later run to raise.
#pragma once

#include "protocol/views.h"

enum { GRAVE_POWERS = 24 };

// It owns no memory. Zeroed is nobody's.
typedef struct {
    int number; // of the run that it ended, within its folder
    uint64_t seed;
    char name[HERO_NAME_BYTES];
    ClassRef hero_class;
    int level;
    FloorRef floor;
    MonsterRef killer; // 0 if no monster was
    PowerRef attack;
    struct {
        PowerRef items[GRAVE_POWERS];
        int count;
    } powers;
    GlyphList glyphs;
    ItemRef weapon, armour; // only for their look
    ItemStack heirloom;     // the best thing that they wore
} Grave;
