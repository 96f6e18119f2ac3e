// The tunable numbers of the one [rules] record, which needs no id.
#pragma once

#include "content/floor_def.h"

// Written cue_step=, cue_level_up=, ...
typedef enum {
    CUE_STEP,
    CUE_MISS,
    CUE_HURT,
    CUE_TELEGRAPH,
    CUE_INTERRUPT,
    CUE_SIGIL,
    CUE_PICK_UP,
    CUE_GOLD,
    CUE_EQUIP,
    CUE_STAIRS,
    CUE_LEVEL_UP,
    CUE_QUEST,
    CUE_TALK,
    CUE_HUNTER,
    CUE_SEAL,
    CUE_SPAWN,
    CUE_TELEPORT,
    CUE_COUNT
} CueKind;

typedef struct {
    DefHead head;
    PowerRef attack;            // the plain attack
    DamageTypeRef unarmed_type; // the damage type without a weapon
    ThemeRef theme;             // of scenarios, and of a first floor that names none
    Legend legend;
    int sight;              // [7] at most 20
    int sleeper_sight;      // [3] how near a sleeper may notice a foe
    int light_wake_chance;  // [25] percent a round to notice a foe in sight beyond that, if the foe stands by
                            // a light
    int wake_chance;        // [50] percent a round within it
    int pack_radius;        // [5] damage alerts allies this near
    int forget_rounds;      // [12] a hunter gives up after this long without sight of a foe
    int stagger_delay;      // [10]
    int draw_delay;         // [3]
    int interrupt_scale;    // [300]
    int upkeep_refund;      // [25] percent
    int wound_percent;      // [25]
    int fastest_hero_speed; // [4] without statuses and sustained powers
    int lunge_after;        // [2] steps away, 1 to 4
    int follow_distance;    // [3]
    int hunter_interval;    // [60] rounds between hunters after the first
    int rest_percent;       // [10] of each pool, a round
    int bag_size;           // [24]
    int gear_drop_chance;   // [25]
    int party_size;         // [2] companions
    LIST(int) level_xp;     // level_xp=A,B,...: total experience for level 2, 3, ...
    LIST(Colour) stone;     // stone=C1,...: the ramp that sprites are drawn in
    LIST(Colour) glow;      // glow=C1,...: colours that ignore darkness
    MusicRef title_music;
    const char *victory_text, *defeat_text;
    Cue cues[CUE_COUNT];
} RulesDef;
