#include "content/defs/kinds.h"

#include "content/describe.h"

// clang-format off
// Rows without a member are read while records are merged.
#define RECORD DefHead
const Field HEAD_FIELDS[] = {
    {"id", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "A word; for a power, a number. A record whose id exists changes it."},
    {"name", AT(name), AS_TEXT, "", "Shown to the player. The id by default."},
    {"description", AT(description), AS_TEXT, "", "Shown in tooltips."},
    {"base", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "The id of a record of the same kind to inherit from."},
    {"mode", {0}, AS_CUSTOM(IDENTITY_CODEC), "",
     "`add`: a record of its own, even if the id is taken. `change`: the id must exist. `change_if_present`: skipped if it does not."},
    {"formerly", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "Its earlier ids, joined by commas. Saved runs and references that use one get this record."},
    {"remove", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "`true` deletes the record."},
    {0}};
#undef RECORD
// clang-format on

const KindInfo *const KINDS[KIND_COUNT + 1] = {
    [KIND_RULES] = &RULES_KIND,       [KIND_DAMAGE_TYPE] = &DAMAGE_TYPE_KIND,
    [KIND_SCHOOL] = &SCHOOL_KIND,     [KIND_DISCIPLINE] = &DISCIPLINE_KIND,
    [KIND_RANK] = &RANK_KIND,         [KIND_GROUP] = &GROUP_KIND,
    [KIND_CONJURE] = &CONJURE_KIND,   [KIND_SLOT] = &SLOT_KIND,
    [KIND_TYPE] = &TYPE_KIND,         [KIND_POWER] = &POWER_KIND,
    [KIND_STATUS] = &STATUS_KIND,     [KIND_HAZARD] = &HAZARD_KIND,
    [KIND_REACTION] = &REACTION_KIND, [KIND_TERRAIN] = &TERRAIN_KIND,
    [KIND_MONSTER] = &MONSTER_KIND,   [KIND_CLASS] = &CLASS_KIND,
    [KIND_ITEM] = &ITEM_KIND,         [KIND_LOOT] = &LOOT_KIND,
    [KIND_THEME] = &THEME_KIND,       [KIND_VAULT] = &VAULT_KIND,
    [KIND_FLOOR] = &FLOOR_KIND,       [KIND_ANIMATION] = &ANIMATION_KIND,
    [KIND_PLOT] = &PLOT_KIND,         [KIND_SCENARIO] = &SCENARIO_KIND,
    [KIND_ELITE] = &ELITE_KIND,       [KIND_PACK] = &PACK_KIND,
    [KIND_TWIST] = &TWIST_KIND,       [KIND_CHANGE] = &CHANGE_KIND,
    [KIND_AFFIX] = &AFFIX_KIND,       [KIND_DIFFICULTY] = &DIFFICULTY_KIND,
    [KIND_HINT] = &HINT_KIND,         [KIND_TEXT] = &TEXT_KIND,
    [KIND_MOD_INFO] = &MOD_KIND,      [KIND_SPECIALISATION] = &SPECIALISATION_KIND};

const char *content_kind_name(DefKind kind) {
    return KINDS[kind]->name;
}

DefKind content_kind_named(const char *name) {
    DefKind kind = 0;
    while (kind < KIND_COUNT && !span_is(span_of(name), KINDS[kind]->name))
        kind++;
    return kind;
}

const char *content_nearest_kind(const char *name) {
    Suggestion suggestion = {span_of(name)};
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        suggestion_offer(&suggestion, KINDS[kind]->name);
    return suggestion.best;
}
