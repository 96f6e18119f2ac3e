// Everything that the base game and its mods define, merged, linked and never changed again.
#pragma once

#include "content/asset_format.h"
#include "content/defs/creature_def.h"
#include "content/defs/deed_def.h"
#include "content/defs/floor_def.h"
#include "content/defs/item_def.h"
#include "content/defs/kit_def.h"
#include "content/defs/mark_def.h"
#include "content/defs/overlay_def.h"
#include "content/defs/player_def.h"
#include "content/defs/plot_def.h"
#include "content/defs/power_def.h"
#include "content/defs/resource_def.h"
#include "content/defs/rules_def.h"
#include "content/defs/scenario_def.h"
#include "content/defs/specialisation_def.h"

typedef struct {
    void *items; // count + 1 definitions; the first holds the defaults
    int count;
} DefTable;

typedef struct Content {
    DefTable tables[KIND_COUNT];
    uint64_t hash;      // of every byte of data; content_rules_hash covers only what affects play
    HookBits hook_bits; // one for each Hook that any record has
    bool stats_vary;    // some `modify` or `resist` is a formula
    bool has_facing;    // some record asks which way a creature faces, so that is kept and shown
    PaintTest is_painted;
    struct ContentStore *store;
} Content;

void content_free(Content *content);
// Frees the lines that records were read from. Nothing can be described or quoted after.
void content_drop_lines(Content *content);
// Gives problems that were found after loading the lines that they are on.
void content_quote(const Content *content, Diagnostics *diagnostics);

// Ignores letter case. A power is found by key or number, a plot by resource id or GUID. 0 if there is none.
DefRef content_find(const Content *content, DefKind kind, const char *id);
const DefHead *content_head(const Content *content, DefKind kind, DefRef ref);
const char *content_kind_name(DefKind kind);
// Valid refs are 1 to this, in the order that the records first appear.
static inline int content_count(const Content *content, DefKind kind) {
    return content->tables[kind].count;
}

// These two find floors of the usual route.
FloorRef content_floor_at(const Content *content, int depth); // 0 if there is none
// The first in the order of play whose `stated_depth` is that; 0 if there is none.
FloorRef content_floor_stated_at(const Content *content, int depth);
// The depth that players and formulas see for the floor at this place in the order of play.
int content_stated_depth(const Content *content, int depth);
const FlagDef *content_flag(const Content *content, FlagKey key); // NULL if there is none
// Whether a mod has dropped it with `replaces=plot`.
bool content_plot_is_replaced(const Content *content, PlotRef ref);
// False for the side quests that this seed leaves out.
bool content_plot_in_play(const Content *content, PlotRef ref, uint64_t seed);
const char *content_stat_name(const Content *content,
                              Stat stat); // as written in data; NULL for an unused one
Stat content_find_stat(const Content *content, const char *name); // STAT_COUNT if there is none
// Whether a class has the power in its tree, under any specialisation.
bool content_in_tree(const Content *content, ClassRef hero_class, PowerRef power);
// The class at a place on the new-run screen, from 0. They go by `order`, and then as they come in the data.
ClassRef content_class_at(const Content *content, int place);
// Whether the creature's rank is one that has a boss's bar.
bool content_is_boss(const Content *content, const CreatureDef *creature);
// The class's first kit beyond `after`; 0 if there is no more.
KitRef content_next_kit(const Content *content, ClassRef hero_class, KitRef after);
// `wanted` if it is one of the class's kits, and otherwise the usual one. 0 if the class has none.
KitRef content_kit_for(const Content *content, ClassRef hero_class, KitRef wanted);
// The class's first specialisation beyond `after`; 0 if there is no more.
SpecialisationRef content_next_specialisation(const Content *content, ClassRef hero_class,
                                              SpecialisationRef after);
DifficultyRef content_usual_difficulty(const Content *content);
// The file or folder names of the mods, in order, joined by commas; "" if there are none.
const char *content_mod_names(const Content *content);

enum { WIDEST_PICTURE = 8192, TALLEST_PICTURE = 256 };

AssetRef content_find_asset(const Content *content, AssetKind kind, const char *name); // 0 if there is none
int content_asset_count(const Content *content, AssetKind kind);
const char *content_asset_name(const Content *content, AssetKind kind, AssetRef asset);

#define CONTENT_LOOKUP(name, Type, kind)                                                                     \
    static inline const Type *content_##name(const Content *content, DefRef ref) {                           \
        return (const Type *)content->tables[kind].items + ref;                                              \
    }

CONTENT_LOOKUP(damage_type, DamageTypeDef, KIND_DAMAGE_TYPE)
CONTENT_LOOKUP(school, SchoolDef, KIND_SCHOOL)
CONTENT_LOOKUP(discipline, DisciplineDef, KIND_DISCIPLINE)
CONTENT_LOOKUP(rank, RankDef, KIND_RANK)
CONTENT_LOOKUP(group, GroupDef, KIND_GROUP)
CONTENT_LOOKUP(conjure, ConjureDef, KIND_CONJURE)
CONTENT_LOOKUP(slot, SlotDef, KIND_SLOT)
CONTENT_LOOKUP(mark, MarkDef, KIND_MARK)
CONTENT_LOOKUP(power, PowerDef, KIND_POWER)
CONTENT_LOOKUP(status, StatusDef, KIND_STATUS)
CONTENT_LOOKUP(overlay, OverlayDef, KIND_OVERLAY)
CONTENT_LOOKUP(hazard, HazardDef, KIND_HAZARD)
CONTENT_LOOKUP(reaction, ReactionDef, KIND_REACTION)
CONTENT_LOOKUP(terrain, TerrainDef, KIND_TERRAIN)
CONTENT_LOOKUP(monster, CreatureDef, KIND_MONSTER)
CONTENT_LOOKUP(class, CreatureDef, KIND_CLASS)
CONTENT_LOOKUP(item, ItemDef, KIND_ITEM)
CONTENT_LOOKUP(affix, AffixDef, KIND_AFFIX)
CONTENT_LOOKUP(loot, LootDef, KIND_LOOT)
CONTENT_LOOKUP(pouch, PouchDef, KIND_POUCH)
CONTENT_LOOKUP(theme, ThemeDef, KIND_THEME)
CONTENT_LOOKUP(vault, VaultDef, KIND_VAULT)
CONTENT_LOOKUP(floor, FloorDef, KIND_FLOOR)
CONTENT_LOOKUP(elite, EliteDef, KIND_ELITE)
CONTENT_LOOKUP(pack, PackDef, KIND_PACK)
CONTENT_LOOKUP(twist, TwistDef, KIND_TWIST)
CONTENT_LOOKUP(way, WayDef, KIND_WAY)
CONTENT_LOOKUP(reward, RewardDef, KIND_REWARD)
CONTENT_LOOKUP(wager, WagerDef, KIND_WAGER)
CONTENT_LOOKUP(change, ChangeDef, KIND_CHANGE)
CONTENT_LOOKUP(animation, AnimationDef, KIND_ANIMATION)
CONTENT_LOOKUP(plot, PlotDef, KIND_PLOT)
CONTENT_LOOKUP(specialisation, SpecialisationDef, KIND_SPECIALISATION)
CONTENT_LOOKUP(glyph, GlyphDef, KIND_GLYPH)
CONTENT_LOOKUP(kit, KitDef, KIND_KIT)
CONTENT_LOOKUP(difficulty, DifficultyDef, KIND_DIFFICULTY)
CONTENT_LOOKUP(deed, DeedDef, KIND_DEED)
CONTENT_LOOKUP(revision, RevisionDef, KIND_REVISION)
CONTENT_LOOKUP(hint, HintDef, KIND_HINT)
CONTENT_LOOKUP(text, TextDef, KIND_TEXT)
CONTENT_LOOKUP(scenario, ScenarioDef, KIND_SCENARIO)
CONTENT_LOOKUP(trial, TrialDef, KIND_TRIAL)

// The class as it starts with that kit, which may be 0.
static inline const CreatureDef *content_hero(const Content *content, ClassRef hero_class, KitRef kit) {
    return kit ? &content_kit(content, kit)->hero : content_class(content, hero_class);
}

static inline int content_pool_count(const Content *content) {
    return content_count(content, KIND_RESOURCE);
}

static inline const ResourceDef *content_pool(const Content *content, Pool pool) {
    return (const ResourceDef *)content->tables[KIND_RESOURCE].items + pool + 1;
}

static inline const RulesDef *content_rules(const Content *content) {
    return (const RulesDef *)content->tables[KIND_RULES].items + 1;
}

// How many cells the floor's darkness takes off everyone's sight.
static inline int content_darkness(const Content *content, FloorRef floor, TwistRef twist) {
    return content_floor(content, floor)->dark + content_twist(content, twist)->dark;
}

// The CellFlag bits of a terrain. Terrain 0 has none.
static inline unsigned content_terrain_flags(const Content *content, TerrainRef ref) {
    const TerrainDef *terrain = content_terrain(content, ref);
    bool opens = terrain->opens_to && !terrain->key && !content_terrain(content, terrain->opens_to)->solid;
    return (terrain->solid ? CELL_SOLID : 0U) | (terrain->opaque ? CELL_OPAQUE : 0U) |
           (terrain->solid && !opens ? CELL_BARRIER : 0U) | (terrain->harmful ? CELL_HARMFUL : 0U) |
           (terrain->stairs ? CELL_STAIRS : 0U);
}

static inline unsigned content_cell_flags(const Content *content, TerrainRef ground, TerrainRef prop) {
    return content_terrain_flags(content, ground) | (prop ? content_terrain_flags(content, prop) : 0U);
}

static inline Stairs content_cell_stairs(const Content *content, TerrainRef ground, TerrainRef prop) {
    Stairs stairs = content_terrain(content, prop)->stairs;
    return stairs ? stairs : content_terrain(content, ground)->stairs;
}

// The charges that a sigil in the cell starts with; 0 if there is none.
static inline int content_cell_charges(const Content *content, TerrainRef ground, TerrainRef prop) {
    return content_terrain(content, ground)->charges + content_terrain(content, prop)->charges;
}
