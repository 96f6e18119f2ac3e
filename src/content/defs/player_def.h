// What fits the game to its player: difficulties, revisions, hints and translations.
#pragma once

#include "content/defs/effect_def.h"

// The most hints that can be due at once.
enum { MOST_HINTS = 256 };

typedef struct {
    DefHead head;
    bool usual;     // chosen unless the player says otherwise
    int foe_health; // percent
    ModifierList foe_modifiers;
    int score; // percent
    int toll;  // percent of gold
} DifficultyDef;

enum { MOST_REVISIONS = 32 };

typedef enum { BINDS_FOES, BINDS_HERO } Binds;

typedef struct {
    DefHead head;
    const char *line; // in the Scribe's voice
    SpriteRef icon;
    Binds binds;
    RefList ranks; // of the foes that it binds; empty for all
    Traits traits;
    bool seeks_sigils, keeps_wounds;
    int score; // percent added
} RevisionDef;

typedef enum {
    NOTICED_ANYTHING,
    NOTICED_FOE,
    NOTICED_SLEEPER,
    NOTICED_WIND_UP,
    NOTICED_ELITE,
    NOTICED_BOSS,
    NOTICED_NEWS,
    NOTICED_COMPANION,
    NOTICED_DANGER,
    NOTICED_HAZARD,
    NOTICED_LOOT,
    NOTICED_POINTS,
    NOTICED_PATHS,
    NOTICED_HUNTER,
    NOTICED_AILMENT,
    NOTICED_SUSTAINED,
    NOTICED_UNKNOWN_ITEM,
    NOTICED_SPARE_GEAR,
    NOTICED_PROTECT,
    NOTICED_STOP,
    NOTICED_FLANKER,
    NOTICED_COUNT
} Noticed;

typedef struct {
    DefHead head;
    SpriteRef icon;
    Noticed notices;
    RefList terrain;
    Formula when;
    bool urgent;
} HintDef;

enum { MOST_PLACEHOLDERS = 9 };

typedef struct {
    DefHead head;
    const char *english, *text;
} TextDef;

// The length of the `{word}` or `{#word}` that `text` starts with; 0 if it starts with none.
int text_placeholder_length(const char *text);
