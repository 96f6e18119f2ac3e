// Deeds: feats that are counted in every run, and that open options for later runs.
#pragma once

#include "content/defs/effect_def.h"

// What a deed can count. docs/modding/deeds.md says what each gives to formulas.
typedef enum {
    FEAT_NEVER,
    FEAT_DEATH,
    FEAT_KILL,
    FEAT_TURNED_KILL,
    FEAT_TURNED,
    FEAT_HIT,
    FEAT_HURT,
    FEAT_INTERRUPT,
    FEAT_CAST,
    FEAT_CONSUME,
    FEAT_REACTION,
    FEAT_SLAM,
    FEAT_TRAP,
    FEAT_ENCLOSE,
    FEAT_NEAR_MISS,
    FEAT_STAKE,
    FEAT_WAGER,
    FEAT_FLOOR,
    FEAT_TURN,
    FEAT_WIN
} FeatKind;

// How long a count lasts, shortest first.
typedef enum { WITHIN_BLOW, WITHIN_TURN, WITHIN_FIGHT, WITHIN_FLOOR, WITHIN_RUN } DeedSpan;

typedef DefRef DeedRef;

// A kit, a glyph or a way.
typedef struct {
    DefKind kind;
    DefRef ref;
} Unlock;

typedef struct {
    DefHead head;
    SpriteRef icon;
    const char *chapter;
    FeatKind on; // FEAT_NEVER also if a mod has removed what it needs; then it is hidden and locks nothing
    ClassRef hero_class;
    RefList targets;
    Formula when, adds;
    int goal;
    DeedSpan within;
    FeatKind unless;
    Formula unless_when;
    RefList kits, glyphs, ways;
    LIST(Unlock) opens; // linked: those three together
} DeedDef;
