#include "content/schema/stats_schema.h"

#include "content/load/record_ids.h"
#include "content/load/values.h"

static bool read_stat(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    int found = record_ids_find_stat(loader, text, loader->entry->layer);
    if (found >= 0)
        *(Stat *)value = (Stat)found;
    else if (!record_ids_stat_left_out(loader, text, loader->entry->layer))
        loader_unknown_in(loader, loader_place(loader, text), "stat", text, &loader->store->stats);
    return found >= 0;
}

const Codec STAT_CODEC = {"stat", read_stat};

// clang-format off
#define STAT(stat) {(stat) * sizeof(int), sizeof(int)}
const Field STAT_FIELDS[] = {
    {"max_hp", STAT(STAT_MAX_HP), AS_INT(1, MAX_AMOUNT), "100", "Most health."},
    {"regen_hp", STAT(STAT_REGEN_HP), AS_SIGNED, "0", "Health regained a round."},
    {"cost_health", STAT(STAT_COST_HEALTH), AS_INT(-100, 1000), "0", "Percent added to health costs."},
    {"speed", STAT(STAT_SPEED), AS_INT(1, 1000), "5", "Multiplies every delay: 1 is the fastest."},
    {"hit", STAT(STAT_HIT), AS_PERCENT, "100", "An attack lands hit times in hit + defense."},
    {"defense", STAT(STAT_DEFENSE), AS_INT(0, 10000), "0", "Dodges attacks that roll to hit."},
    {"p", STAT(STAT_P), AS_COUNT, "0", "Strength of the physical weapon."},
    {"m", STAT(STAT_M), AS_COUNT, "0", "Strength of the magical weapon."},
    {"spellpower", STAT(STAT_SPELLPOWER), AS_SIGNED, "0", "For the formulas of spells."},
    {"focus", STAT(STAT_FOCUS), AS_SIGNED, "0", "Taken off the percent chance that damage breaks a conjure."},
    {"fatigue", STAT(STAT_FATIGUE), AS_INT(-100, 1000), "0", "Percent added to every cost."},
    {"sight", STAT(STAT_SIGHT), AS_INT(-20, 20), "0", "Cells added to the rules' sight."},
    {"level", STAT(STAT_LEVEL), AS_INT(0, 1000), "1", "Experience level."},
    {"upkeep_refund", STAT(STAT_UPKEEP_REFUND), AS_INT(-100, 100), "0", "Percent added to what dismissing returns."},
    {"conjure_haste", STAT(STAT_CONJURE_HASTE), AS_INT(-1000, 100), "0", "Percent taken off every conjure."},
    {"poise", STAT(STAT_POISE), AS_INT(-10, 10), "0", "Added to the poise of every conjure."},
    {"stealth", STAT(STAT_STEALTH), AS_INT(-20, 20), "0", "Cells taken off the distance at which foes notice."},
    {"stunned", STAT(STAT_STUNNED), AS_INT(-100, 100), "0", "Above 0, it loses its turns."},
    {"rooted", STAT(STAT_ROOTED), AS_INT(-100, 100), "0", "Above 0, it cannot walk."},
    {"flying", STAT(STAT_FLYING), AS_INT(-100, 100), "0", "Above 0, it passes over the ground."},
    {"steady", STAT(STAT_STEADY), AS_INT(-100, 100), "0", "Above 0, it cannot be pushed or pulled."},
    {"invisible", STAT(STAT_INVISIBLE), AS_INT(-100, 100), "0", "Above 0, foes see it only from the next cell or while it conjures."},
    {"afraid", STAT(STAT_AFRAID), AS_INT(-100, 100), "0", "Above 0, a monster runs, and fights only when cornered."},
    {"confused", STAT(STAT_CONFUSED), AS_INT(-100, 100), "0", "Above 0, half its steps go astray, though never into harm."},
    {"silenced", STAT(STAT_SILENCED), AS_INT(-100, 100), "0", "Above 0, it cannot cast spells."},
    {"reflect", STAT(STAT_REFLECT), AS_INT(-100, 100), "0", "Above 0, a foe's missile that meets it flies back."},
    {"armour", STAT(STAT_ARMOUR), AS_SIGNED, "0", "Taken off each damage, last of all, down to 1."},
    {"damage_dealt", STAT(STAT_DAMAGE_DEALT), AS_INT(-100, 500), "0", "Percent added to the damage that it does to others."},
    {"damage_taken", STAT(STAT_DAMAGE_TAKEN), AS_INT(-100, 500), "0", "Percent added to the damage that it takes."},
    {"step_time", STAT(STAT_STEP_TIME), AS_INT(-90, 1000), "0", "Percent added to the time of its steps, and of nothing else."},
    {0}};
_Static_assert(COUNT_OF(STAT_FIELDS) == STAT_DISCIPLINE - 3 * (POOL_COUNT - 1) + 1, "every fixed stat needs a row");

#define RECORD Modifier
const Field MODIFIER_PARTS[] = {
    {"STAT", AT(stat), AS_CUSTOM(STAT_CODEC), REQUIRED},
    {"N", AT(amount), AS_SIGNED, REQUIRED},
    {0}};
#undef RECORD
// clang-format on

static void name_stat(Loader *loader, Stat stat, const char *name, Place place) {
    ContentStore *store = loader->store;
    if (name_map_get(&store->stats, span_of(name)))
        loader_error(loader, place, "'%s' is already the name of a stat", name);
    store->stat_names[stat] = name;
    name_map_set(&store->stats, name, (int)stat + 1);
}

// Health's stats have rows of their own, since two of them say `hp`.
static void name_pools(Loader *loader) {
    for (Pool pool = 0; pool < content_pool_count(loader->content); pool++) {
        const Record *record = loader_record(loader, KIND_RESOURCE, pool + 1);
        loader->store->pool_names[pool] = record->id;
        if (pool == POOL_HEALTH)
            continue;
        name_stat(loader, stat_pool_max(pool), text_format(loader->arena, "max_%s", record->id),
                  record->place);
        name_stat(loader, stat_pool_regen(pool), text_format(loader->arena, "regen_%s", record->id),
                  record->place);
        name_stat(loader, stat_pool_cost(pool), text_format(loader->arena, "cost_%s", record->id),
                  record->place);
    }
}

void stats_declare_names(Loader *loader) {
    for (const Field *field = STAT_FIELDS; field->key; field++)
        name_stat(loader, (Stat)(field->slot.offset / sizeof(int)), field->key, (Place){0});
    name_pools(loader);
    for (const StatFamily *family = STAT_FAMILIES; family->prefix; family++) {
        Stat stat = family->first;
        EACH (const Record, record, loader->store->kinds[family->kind].records)
            name_stat(loader, stat++, text_format(loader->arena, "%s%s", family->prefix, record->id),
                      record->place);
    }
}
