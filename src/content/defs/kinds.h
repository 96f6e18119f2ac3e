// The kinds of record. Each is defined in the schema file that goes with its struct's header.
#pragma once

#include "content/load/values.h"

extern const KindInfo RULES_KIND, DAMAGE_TYPE_KIND, SCHOOL_KIND, DISCIPLINE_KIND, RANK_KIND, GROUP_KIND,
    CONJURE_KIND, SLOT_KIND, TYPE_KIND, POWER_KIND, STATUS_KIND, HAZARD_KIND, REACTION_KIND, TERRAIN_KIND,
    MONSTER_KIND, CLASS_KIND, ITEM_KIND, AFFIX_KIND, LOOT_KIND, THEME_KIND, VAULT_KIND, FLOOR_KIND,
    ELITE_KIND, PACK_KIND, TWIST_KIND, CHANGE_KIND, ANIMATION_KIND, PLOT_KIND, SCENARIO_KIND;

extern const KindInfo MOD_KIND, SPECIALISATION_KIND, DIFFICULTY_KIND, HINT_KIND, TEXT_KIND;

// power_link.c
void power_link(Loader *loader, const Record *record, void *def);
void powers_check_loops(Loader *loader);
// Warns of each power that the monster conjures too fast to be answered.
void powers_check_telegraphs(Loader *loader, const Record *record, const CreatureDef *monster);

// plot_link.c
void plot_link(Loader *loader, const Record *record, void *def);
void plots_link_all(Loader *loader);

// item_link.c
void item_link(Loader *loader, const Record *record, void *def);
void items_link_all(Loader *loader);
void affix_link(Loader *loader, const Record *record, void *def);
void loot_link_all(Loader *loader);
// plot_link_dialogue.c
void plot_link_dialogue(Loader *loader, const PlotDef *plot, const Entry *elements);

// floor_link.c
void terrain_link(Loader *loader, const Record *record, void *def);
void theme_link(Loader *loader, const Record *record, void *def);
void vault_link(Loader *loader, const Record *record, void *def);
void floors_link_all(Loader *loader);

// floor_variety_schema.c
extern const Field PATCH_PARTS[];
#define AS_SCATTER AS_REF_AMOUNT("TERRAIN", AS_REF(KIND_TERRAIN), "PERCENT", 0, 100, "1")
