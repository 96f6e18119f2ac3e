// A small fight: a scenario has expectations, and a trial is a puzzle for the player.
#pragma once

#include "content/defs/floor_def.h"
#include "content/defs/item_def.h"
#include "content/defs/overlay_def.h"

// STEP_FORMS in scenario_schema.c says what each does.
typedef enum {
    STEP_EXPECT, // a formula, or with a `ref` that a deed has come as near as `number`
    STEP_MOVE,
    STEP_WAIT,
    STEP_USE,
    STEP_EQUIP,
    STEP_UNEQUIP,
    STEP_TRY,
    STEP_THROW,
    STEP_DROP,
    STEP_PICK_UP,
    STEP_BUY,
    STEP_SELL,
    STEP_UPGRADE,
    STEP_SET_FLAG,
    STEP_RELOAD,
    STEP_DESCEND,
    STEP_REST,
    STEP_READ,
    STEP_RAISE,
    STEP_LEARN,
    STEP_SPECIALISE,
    STEP_CHOOSE,
    STEP_REDRAW,
    STEP_TAKE_BOON,
    STEP_BIND_GLYPH,
    STEP_BEGIN,
    STEP_CONTINUE,
    STEP_CANCEL
} StepKind;

typedef enum { STEP_AIM_NONE, STEP_AIM_LETTER, STEP_AIM_CELL, STEP_AIM_DIRECTION } StepAim;

typedef struct {
    StepAim kind;
    char letter;
    Point point; // the cell, or the direction as a step
} ScenarioAim;

typedef struct {
    StepKind kind;
    Place place;
    const char *text; // as written
    Formula expect;
    DefRef ref; // the power or item
    GlyphRef glyph;
    int64_t number; // times, flag key or choice
    ScenarioAim aim, second_aim;
    Point point; // a step to take
} ScenarioStep;

typedef enum { AWARE_HUNTING, AWARE_WANDERING, AWARE_ASLEEP } Awareness;
extern const char *const AWARENESS_NAMES[]; // ends with NULL

typedef struct {
    char letter;
    MonsterRef monster;
    Awareness awareness;
    EliteRef elite;
} ScenarioSpawn;

typedef struct {
    char letter; // `@` for the hero
    PowerRef power;
    int rounds;
} ScenarioCooldown;

// In the bag, worn or on the ground, by the list that it is in.
typedef struct {
    ItemRef item;
    int count, upgrade, spent;
    AffixRef affixes[AFFIX_PLACES]; // in any order
    Point at;                       // of one on the ground
} ScenarioItem;

// `what` is a SYMBOL_STAT, SYMBOL_POOL, SYMBOL_GOLD or SYMBOL_WOUNDS
typedef struct {
    Symbol what;
    int amount;
    char letter; // of the creature; 0 for the hero
} ScenarioSetting;

typedef struct {
    char letter;
    ScenarioStep use;
} ScenarioWindUp;

// Linking has checked that there is one `@` and that each letter used is drawn and spawned.
typedef struct {
    DefHead head;
    uint64_t seed;
    ClassRef hero_class;
    KitRef kit;
    RevisionRef revision;
    SpecialisationRef specialisation;
    int bosses_slain;
    ThemeRef theme; // 0 for the rules'
    Drawing drawing;
    LIST(ScenarioSpawn) spawns;
    RefList know;
    LIST(HeldGlyph) glyphs;
    RefAmountList give;
    LIST(ScenarioItem) finds, worn, laid;
    LIST(ScenarioCooldown) cooldowns;
    LIST(ScenarioSetting) settings;
    LIST(ScenarioWindUp) wind_ups;
    LIST(ScenarioStep) steps; // `do` and `expect`, in file order
} ScenarioDef;

typedef struct {
    ScenarioDef room; // its head is the trial's, and its steps are the solution
    Formula goal;     // if it is left out, no foe may be left
    Formula fail;     // may be left out
    Text task;
    TextList hints;
    int par;
    int order;
    bool is_tutorial;
    bool is_spoilt; // it is the base game's, and a mod has removed something that it needs
} TrialDef;
