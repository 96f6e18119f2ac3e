// The tunable numbers of the one [rules] record, which needs no id.
#pragma once

#include "content/defs/floor_def.h"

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
    CUE_TURNED,
    CUE_SIGIL_EARNED,
    CUE_CHIP,
    CUE_NEAR_MISS,
    CUE_BOSS_ENTRANCE,
    CUE_BOSS_FALL,
    CUE_HERO_FALL,
    CUE_COUNT
} CueKind;

typedef struct {
    DefHead head;
    PowerRef attack;            // the plain attack
    DamageTypeRef unarmed_type; // the damage type without a weapon
    ThemeRef theme;             // of scenarios, and of a first floor that names none
    Legend legend;
    ItemRef coin;
    HazardRef earned_sigil;
    TerrainRef hatch;
    MonsterRef revenant;
    int revenant_chance; // percent
    int revenant_depth;
    bool sigils, reactions;
    int sight;             // at most 20
    int sleeper_sight;     // how near a sleeper may notice a foe
    int light_wake_chance; // percent a round to notice a foe in sight beyond that, if the foe stands by
                           // a light
    int wake_chance;       // percent a round within it
    int pack_radius;       // damage alerts allies this near
    int forget_rounds;     // a hunter gives up after this long without sight of a foe
    int stagger_delay;
    int draw_delay;
    int interrupt_scale;
    int resolve_rounds;
    int upkeep_refund; // percent
    int wound_percent;
    int fastest_hero_speed; // without statuses and sustained powers
    int lunge_after;        // steps away, 1 to 4
    PowerRef band_flank;    // lent to those of a band who would have to queue
    int sigils_a_kill;      // 0 for no limit
    int band_hurry;         // percent of a step's time that a band saves while far from its foe
    int turned_percent;     // of its damage that a foe's wind-up does to the rest of its own side
    int follow_distance;
    int hunter_interval; // rounds between hunters after the first
    int rest_percent;    // of each pool, a round
    int bag_size;
    int gear_drop_chance;
    int sell_percent;
    int upgrade_price; // times the new level
    int upgrade_limit;
    int party_size; // companions
    RefList victory;
    int side_quests;        // percent
    LIST(int) level_xp;     // total experience for level 2, 3, ...
    LIST(int) power_levels; // those that bring a power point
    int level_boons, most_powers, most_glyphs, boons_a_glyph;
    int specialise_after; // bosses
    LIST(Colour) stone;   // the ramp that sprites are drawn in
    LIST(Colour) glow;    // colours that ignore darkness
    int score_depth, score_kill, score_boss, score_victory;
    MusicRef title_music, victory_music;
    LIST(SoundRef) tuned_sounds;
    const char *victory_text, *defeat_text;
    Cue cues[CUE_COUNT];
} RulesDef;
