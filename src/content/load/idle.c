#include "content/load/idle.h"

#include "content/load/play_limits.h"
#include "content/load/record_intent.h"
#include "content/schema/kinds.h"

#include <string.h>

// Keys that take effect only if the definition passes a test.
typedef struct {
    DefKind kind;
    const char *const *keys;
    bool (*applies)(const void *def);
    const char *need; // follows "does nothing"
} KeyRule;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define TEST(name, Type, holds) static bool name(const void *given) { const Type *def = given; return holds; }
// NOLINTEND(bugprone-macro-parentheses)
TEST(is_cone, PowerDef, def->shape == SHAPE_CONE)
TEST(is_drawn, PowerDef, def->shape == SHAPE_DRAWN)
TEST(has_own_size, PowerDef, def->shape != SHAPE_DRAWN && def->shape != SHAPE_BETWEEN)
TEST(is_stroke, PowerDef, def->stroke.hazard != 0)
TEST(aims_twice, PowerDef, def->second.target != SECOND_NONE)
TEST(is_steered, PowerDef, def->steered)
TEST(is_chain, PowerDef, def->shape == SHAPE_CHAIN)
TEST(is_round, PowerDef, (def->shape != SHAPE_CONE && def->shape != SHAPE_LINE) || def->handler == HANDLER_MISSILE)
TEST(is_wide, PowerDef, def->shape != SHAPE_BALL || def->radius > 0)
TEST(is_missile, PowerDef, def->handler == HANDLER_MISSILE)
TEST(flies_on, PowerDef, def->handler != HANDLER_MISSILE || def->target != TARGET_AREA)
TEST(is_timed, PowerDef, def->handler == HANDLER_TIMED)
TEST(is_channel, PowerDef, def->use == USE_CHANNEL)
TEST(is_sustained, PowerDef, def->use == USE_SUSTAINED)
TEST(is_active, PowerDef, def->use != USE_PASSIVE)
TEST(is_timer, HazardDef, def->trigger == TRIGGER_TIMER)
TEST(is_of_terrain, ReactionDef, def->terrain != 0)
TEST(is_sigil, TerrainDef, def->charges > 0)
TEST(is_secret, TerrainDef, def->secret)
TEST(opens, TerrainDef, def->opens_to || def->breakable)
TEST(is_worn, ItemDef, def->slot != 0)
TEST(is_generated, FloorDef, def->drawing.rows.count == 0)
TEST(is_composed, PackDef, def->floors.count > 0)
TEST(is_hunted, FloorDef, def->hunter != 0)
TEST(has_boss, FloorDef, def->bosses.count > 0)

static const KeyRule KEY_RULES[] = {
    {KIND_POWER, NAMES("angle"), is_cone, "without shape=cone"},
    {KIND_POWER, NAMES("row"), is_drawn, "with a 'shape' other than drawn"},
    {KIND_POWER, NAMES("anchor", "turns"), is_drawn, "unless the area is drawn in rows"},
    {KIND_POWER, NAMES("radius"), has_own_size, "to a drawn area or the line between two aims"},
    {KIND_POWER, NAMES("second_target_type", "second_range", "second_from", "second_needs_room"), aims_twice,
     "without a 'second_target'"},
    {KIND_POWER, NAMES("encloses", "swell"), is_stroke, "without 'draws'"},
    {KIND_POWER, NAMES("steered"), is_channel, "without use=channel"},
    {KIND_POWER, NAMES("steer_angle"), is_steered, "without steered=true"},
    {KIND_POWER, NAMES("jumps"), is_chain, "without shape=chain"},
    {KIND_POWER, NAMES("radius"), is_round, "to a cone or a line, whose length is its 'range'"},
    {KIND_POWER, NAMES("falloff"), is_wide, "without a 'radius' or a 'shape'"},
    {KIND_POWER, NAMES("flight", "homing", "pierces", "returns", "bounces", "flight_effect"), is_missile, "unless the power is a missile"},
    {KIND_POWER, NAMES("bounces"), flies_on, "with target=area, which stops where it is aimed: use target=direction"},
    {KIND_POWER, NAMES("fuse"), is_timed, "without handler=timed"},
    {KIND_POWER, NAMES("channel_rounds"), is_channel, "without use=channel"},
    {KIND_POWER, NAMES("fatigue"), is_sustained, "without use=sustained"},
    {KIND_POWER, NAMES("cost", "cooldown", "conjure", "delay", "range", "radius"), is_active, "in a passive power, which is never cast"},
    {KIND_HAZARD, NAMES("repeats"), is_timer, "without trigger=timer"},
    {KIND_REACTION, NAMES("becomes", "conducts", "removes"), is_of_terrain, "without a 'terrain'"},
    {KIND_TERRAIN, NAMES("spent"), is_sigil, "without 'charges'"},
    {KIND_TERRAIN, NAMES("clue"), is_secret, "without secret=true"},
    {KIND_TERRAIN, NAMES("on_open"), opens, "without 'opens_to'"},
    {KIND_ITEM, NAMES("modify", "resist", "grants", "fatigue", "upgrade", "on_hit", "on_hurt", "on_kill", "on_death",
                      "on_round", "on_cast", "on_move", "on_dodge", "on_interrupt", "on_broken", "on_slam"),
     is_worn, "without a 'slot' to wear the item in"},
    {KIND_PACK, NAMES("weight", "ground"), is_composed, "without a 'floor'"},
    {KIND_FLOOR, NAMES("size", "rooms", "approach", "vault"), is_generated, "on a floor that is drawn in rows"},
    {KIND_FLOOR, NAMES("hunter_rounds"), is_hunted, "without a 'hunter'"},
    {KIND_FLOOR, NAMES("boss_music"), has_boss, "without a 'boss'"}};
// clang-format on

// Whether the line only switches off what the record inherits.
static bool switches_off(const Entry *entry) {
    return entry_is_blank(entry) || span_is(entry->value, "0") || span_is(entry->value, "false");
}

// Only the record's latest lines count: a base or a type may hold keys for other records that inherit.
static void check_keys(const Record *record, const void *def, Diagnostics *diagnostics) {
    const void *empowered = record->kind == KIND_POWER ? ((const PowerDef *)def)->empowered : NULL;
    for (const KeyRule *rule = KEY_RULES; rule < KEY_RULES + COUNT_OF(KEY_RULES); rule++) {
        if (rule->kind != record->kind || rule->applies(def) || (empowered && rule->applies(empowered)))
            continue;
        EACH_ENTRY (entry, record->entries)
            if (entry->block_number == record->last_block && !switches_off(entry) &&
                span_index(span_of(entry->field->key), rule->keys) >= 0)
                diagnostics_add(diagnostics, SEVERITY_WARNING, entry->place, "'%s' does nothing %s",
                                entry->field->key, rule->need);
    }
}

static bool has_traits(const Traits *traits) {
    bool has = traits->resources.count > 0 || traits->modifiers.count > 0 || traits->overlays.count > 0;
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        has |= traits_hook(traits, hook).count > 0;
    return has;
}

// Why the record would do nothing even when used, or NULL.
static const char *emptiness(const Record *record, const void *def) {
    const PowerDef *power = def;
    const LootDef *loot = def;
    switch (record->kind) {
    case KIND_POWER:
        if (power->use == USE_PASSIVE && power->effects.count)
            return "a passive power is never cast, so of its effects only 'modify' counts: use a hook such "
                   "as on_round";
        // Formulas can ask whether a power is known or sustained, and that may be all that it is for.
        if (power->use == USE_PASSIVE || power->use == USE_SUSTAINED || power->effects.count ||
            has_traits(&power->traits) || power->empowered || power->interrupt || power->ends_bits ||
            power->flight_effects.count || record_gives(record, "noise"))
            return NULL;
        return "this power does nothing: give it an 'effect'";
    case KIND_LOOT:
        return loot->entries.count || loot->always.count || loot->also.count
                   ? NULL
                   : "this table gives nothing: give it an 'item'";
    case KIND_PACK:
        return record_gives(record, "member") ? NULL : "this pack is empty: give it a 'member'";
    default:
        return NULL;
    }
}

// A named power, monster or item can be tried in the workshop before it has a place in the game.
static void report_unused(const ContentStore *store, const Record *record, Diagnostics *diagnostics) {
    static const char *const REMEDIES[KIND_COUNT] = {
        [KIND_POWER] = ": give it a 'requirement', or to a class, monster or item",
        [KIND_MONSTER] = ": add it to a floor, theme, pack or legend",
        [KIND_ITEM] = ": add it to a loot table, a floor or a creature",
        [KIND_CLASS] = ": give it a 'name'",
        [KIND_DIFFICULTY] = ": give it a 'name'",
        [KIND_HINT] = ": give it a 'description'",
        [KIND_CHANGE] = ": give it a 'floor'",
        [KIND_PACK] = ": give it a 'floor'",
        [KIND_POUCH] = ": give it an 'item'",
        [KIND_VAULT] = ": add it to a floor's 'vault' or a theme's 'room'"};
    bool in_workshop =
        record_gives(record, "name") &&
        (record->kind == KIND_POWER || record->kind == KIND_MONSTER || record->kind == KIND_ITEM);
    const char *nearest = record_nearest_earlier(store, record).best;
    diagnostics_add(
        diagnostics, in_workshop ? SEVERITY_NOTE : SEVERITY_WARNING, record->place,
        "nothing%s uses the new %s '%s'%s%s%s%s", in_workshop ? " but the workshop" : "",
        KINDS[record->kind]->name, record->id, REMEDIES[record->kind] ? REMEDIES[record->kind] : "",
        nearest ? "; or did you mean to change '" : "", nearest ? nearest : "", nearest ? "'?" : "");
}

void idle_check(const Content *content, Diagnostics *diagnostics) {
    enum { MOST_UNUSED = MAX_PROBLEMS / 2 }; // so that they never crowd out the rest
    int unused = 0;
    play_limits_check(content, diagnostics);
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        for (DefRef ref = 1; ref <= content_count(content, kind); ref++) {
            const Record *record = &content->store->kinds[kind].records.items[ref - 1];
            const DefHead *def = content_head(content, kind, ref);
            if (!record->layer)
                continue;
            if (!record->is_base)
                check_keys(record, def, diagnostics);
            if (!record->owner)
                continue;
            const char *empty = emptiness(record, def);
            if (empty && !record->is_base)
                diagnostics_add(diagnostics, SEVERITY_WARNING, record->place, "%s", empty);
            if (!record_is_in_play(record) && unused++ < MOST_UNUSED)
                report_unused(content->store, record, diagnostics);
        }
}
