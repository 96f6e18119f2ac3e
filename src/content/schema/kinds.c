
#include "content/schema/kinds.h"

#include "content/describe.h"
#include "content/mods/mod_txt.h"
#include "content/schema/creature_schema.h"
#include "content/schema/deed_schema.h"
#include "content/schema/floor_schema.h"
#include "content/schema/floor_variety_schema.h"
#include "content/schema/item_schema.h"
#include "content/schema/kit_schema.h"
#include "content/schema/look_schema.h"
#include "content/schema/mark_schema.h"
#include "content/schema/overlay_schema.h"
#include "content/schema/player_schema.h"
#include "content/schema/plot_schema.h"
#include "content/schema/power_schema.h"
#include "content/schema/resource_schema.h"
#include "content/schema/route_schema.h"
#include "content/schema/rules_schema.h"
#include "content/schema/scenario_schema.h"
#include "content/schema/specialisation_schema.h"

const KindInfo *const KINDS[KIND_COUNT + 1] = {[KIND_RULES] = &RULES_KIND,
                                               [KIND_DAMAGE_TYPE] = &DAMAGE_TYPE_KIND,
                                               [KIND_SCHOOL] = &SCHOOL_KIND,
                                               [KIND_DISCIPLINE] = &DISCIPLINE_KIND,
                                               [KIND_RANK] = &RANK_KIND,
                                               [KIND_GROUP] = &GROUP_KIND,
                                               [KIND_CONJURE] = &CONJURE_KIND,
                                               [KIND_SLOT] = &SLOT_KIND,
                                               [KIND_MARK] = &MARK_KIND,
                                               [KIND_TYPE] = &TYPE_KIND,
                                               [KIND_POWER] = &POWER_KIND,
                                               [KIND_STATUS] = &STATUS_KIND,
                                               [KIND_HAZARD] = &HAZARD_KIND,
                                               [KIND_REACTION] = &REACTION_KIND,
                                               [KIND_TERRAIN] = &TERRAIN_KIND,
                                               [KIND_MONSTER] = &MONSTER_KIND,
                                               [KIND_CLASS] = &CLASS_KIND,
                                               [KIND_ITEM] = &ITEM_KIND,
                                               [KIND_KIT] = &KIT_KIND,
                                               [KIND_LOOT] = &LOOT_KIND,
                                               [KIND_THEME] = &THEME_KIND,
                                               [KIND_VAULT] = &VAULT_KIND,
                                               [KIND_FLOOR] = &FLOOR_KIND,
                                               [KIND_ANIMATION] = &ANIMATION_KIND,
                                               [KIND_PLOT] = &PLOT_KIND,
                                               [KIND_SCENARIO] = &SCENARIO_KIND,
                                               [KIND_ELITE] = &ELITE_KIND,
                                               [KIND_PACK] = &PACK_KIND,
                                               [KIND_TWIST] = &TWIST_KIND,
                                               [KIND_WAY] = &WAY_KIND,
                                               [KIND_REWARD] = &REWARD_KIND,
                                               [KIND_WAGER] = &WAGER_KIND,
                                               [KIND_CHANGE] = &CHANGE_KIND,
                                               [KIND_AFFIX] = &AFFIX_KIND,
                                               [KIND_POUCH] = &POUCH_KIND,
                                               [KIND_DIFFICULTY] = &DIFFICULTY_KIND,
                                               [KIND_DEED] = &DEED_KIND,
                                               [KIND_HINT] = &HINT_KIND,
                                               [KIND_TEXT] = &TEXT_KIND,
                                               [KIND_OVERLAY] = &OVERLAY_KIND,
                                               [KIND_GLYPH] = &GLYPH_KIND,
                                               [KIND_MOD_INFO] = &MOD_KIND,
                                               [KIND_SPECIALISATION] = &SPECIALISATION_KIND,
                                               [KIND_TRIAL] = &TRIAL_KIND,
                                               [KIND_REVISION] = &REVISION_KIND,
                                               [KIND_RESOURCE] = &RESOURCE_KIND};

const char *content_kind_name(DefKind kind) {
    return KINDS[kind]->name;
}

DefKind content_kind_named(const char *name) {
    return kind_table_find(KINDS, name);
}

const char *content_nearest_kind(const char *name) {
    return kind_table_nearest(KINDS, name);
}
