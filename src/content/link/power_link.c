
#include "content/link/power_link.h"

#include "base/formula_step.h"
#include "content/defs/varying.h"
#include "content/link/aim_link.h"
#include "content/link/loops.h"
#include "content/load/record_inherit.h"
#include "content/load/value_walk.h"
#include "content/schema/effect_schema.h"
#include "content/schema/mark_schema.h"

#include <string.h>

enum { CHAIN_RADIUS = 3, HERO_STEP_TICKS = 50 };

// The defaults that depend on other keys.
static void fill_defaults(PowerDef *power, EntryList entries) {
    if (!entries_find(entries, "auto_draw") && power->kind == POWER_SPELL)
        power->auto_draw = DRAW_STOW;
    if (!entries_find(entries, "target") && (power->use == USE_PASSIVE || power->use == USE_SUSTAINED))
        power->target = TARGET_SELF;
    if (!power->target_type)
        power->target_type = power->target == TARGET_ENTITY ? WHO_HOSTILE : WHO_ANY;
    if (!entries_find(entries, "auto_target"))
        power->auto_target = power->target == TARGET_ENTITY;
    if (!entries_find(entries, "shape") && power->handler == HANDLER_BEAM)
        power->shape = SHAPE_LINE;
    if (!entries_find(entries, "shape") && power->drawn.rows.count)
        power->shape = SHAPE_DRAWN;
    if (!entries_find(entries, "radius") && power->shape == SHAPE_CHAIN)
        power->radius = CHAIN_RADIUS;
}

static Effect value_effect(const Loader *loader, const PowerDef *power, EffectKind kind) {
    Effect effect = *(const Effect *)EFFECT_CODEC.blank;
    effect.kind = kind;
    effect.type = loader->effects->of[kind];
    effect.amount = power->value;
    return effect;
}

// Puts what `value` does first, and moves `modify` effects to the traits.
static void arrange_effects(Loader *loader, PowerDef *power) {
    ValueUse use = formula_given(&power->value) ? power->value_use : VALUE_UNUSED;
    int added = (use == VALUE_MEND) + (use != VALUE_UNUSED);
    Effect *effects =
        added ? arena_alloc(loader->arena, (size_t)(power->effects.count + added) * sizeof *effects)
              : loader_writable(power->effects.items);
    VEC(Modifier) modifiers = {0};
    int count = 0;
    if (use == VALUE_MEND)
        effects[count++] = value_effect(loader, power, EFFECT_MEND);
    if (use != VALUE_UNUSED)
        effects[count++] = value_effect(loader, power, use == VALUE_DAMAGE ? EFFECT_DAMAGE : EFFECT_HEAL);
    EACH (const Effect, effect, power->effects) {
        if (effect->kind == EFFECT_MODIFY)
            VEC_PUSH(modifiers, (Modifier){effect->stat, (int)effect->number, effect->varying_number});
        else
            effects[count++] = *effect;
    }
    power->effects = (EffectList){effects, count};
    traits_link(loader, &power->traits, (ModifierList){modifiers.items, modifiers.count});
    VEC_FREE(modifiers);
}

// A leap and a gathering are both written `teleport`. An area that nothing else uses can only be for
// gathering. The plain form decides, so that a sigil never changes who moves.
static void aim_teleports(Loader *loader, const Record *record, const PowerDef *power, PowerDef *form) {
    if (power->needs_room || (power->shape == SHAPE_BALL && !power->radius))
        return;
    int lines = 0;
    EACH_ENTRY (entry, record->entries)
        lines += entry_is(entry, "effect") || entry_is(entry, "value");
    Effect *effects = loader_writable(form->effects.items);
    for (Effect *effect = effects; effect < effects + form->effects.count; effect++) {
        if (effect->kind != EFFECT_TELEPORT || effect->to != TO_DEFAULT || effect->at ||
            formula_given(&effect->amount))
            continue;
        if (lines == 1)
            effect->to = TO_TARGET;
        else if (record->owner)
            loader_warn(
                loader, effect->place,
                "this moves the user: add to=self if that is meant, or to=target to move the victims");
    }
}

static bool goes_by(const Content *content, MarkRef mark, BaseKind base) {
    for (int depth = 0; mark && depth < DEEPEST_PLACE; depth++) {
        const PlaceDef *place = &content_mark(content, mark)->place;
        if (place->from.kind == base || place->toward.kind == base)
            return true;
        mark = place->from.mark;
    }
    return false;
}

// Whether an effect on creatures is written below, which would otherwise come before one on the ground.
static bool is_awaited(const PowerDef *power, const Effect *effect) {
    while (++effect < power->effects.items + power->effects.count)
        if (effect->kind != EFFECT_POWER && effect->to != TO_CELL &&
            (effect->type->stage == STAGE_VICTIM || effect->type->stage == STAGE_ONCE))
            return true;
    return false;
}

static EffectSpread spread_of(const Content *content, const PowerDef *power, const Effect *effect) {
    if (effect->order != RUNS_AS_WRITTEN)
        return SPREAD_USUAL;
    if (effect->kind == EFFECT_POWER && effect->to == TO_CELL && is_awaited(power, effect))
        return SPREAD_CELLS;
    MarkRef place =
        effect->kind == EFFECT_TELEPORT && effect->to == TO_SELF ? effect->at_mark : effect->to_mark;
    if (goes_by(content, place, BASE_BLOCKER))
        return SPREAD_VICTIMS;
    if (!power_has_area(power))
        return SPREAD_USUAL;
    if (goes_by(content, place, BASE_TARGET))
        return SPREAD_VICTIMS;
    bool leaps = effect->kind == EFFECT_TELEPORT && effect->at == TO_CELL && effect->to <= TO_SELF &&
                 !formula_given(&effect->amount);
    return leaps || (effect->kind == EFFECT_MARK && effect->to == TO_CELL) ? SPREAD_CELLS : SPREAD_USUAL;
}

static void spread_effects(const Loader *loader, PowerDef *power) {
    Effect *effects = loader_writable(power->effects.items);
    for (Effect *effect = effects; effect < effects + power->effects.count; effect++)
        effect->spread = spread_of(loader->content, power, effect);
}

static uint32_t group_bits(RefList groups) {
    uint32_t bits = 0;
    EACH (const DefRef, group, groups)
        bits |= UINT32_C(1) << (*group - 1);
    return bits;
}

static void link_variant(Loader *loader, const Record *record, EntryList entries, PowerDef *power) {
    power->number = record->number;
    fill_defaults(power, entries);
    power->needs_aim = formula_reads_aim(&power->needs) ||
                       (power_is_aimed(power) && mark_schema_reads_place(loader->content, &power->needs));
    for (PowerNumber number = 0; number < NUMBER_COUNT; number++)
        power->varies |= power->varying[number] != NULL;
    // With its classes removed it is in no tree, and not in every one.
    if ((record_gives(record, "class") && !power->classes.count) ||
        (record_gives(record, "specialisation") && !power->specialisation))
        power->requirement.ref = 0;
    arrange_effects(loader, power);
    aim_link(loader, record, entries, power);
    spread_effects(loader, power);
    power->group_bits = group_bits(power->groups);
    EACH (const DefRef, group, power->groups)
        power->ends_bits |= group_bits(content_group(loader->content, *group)->ends);
}

// Only a sustained power remembers that a sigil empowered it, so no other has empowered traits.
static void check_empowered_traits(Loader *loader, const Record *record, const PowerDef *power) {
    EACH_ENTRY (entry, record->entries)
        for (const Field *trait = TRAITS_FIELDS; entry->empowered && trait->key; trait++)
            if (power->use != USE_SUSTAINED && strcmp(entry->field->key, trait->key) == 0)
                loader_warn(loader, entry->place,
                            "'empowered_%s' does nothing without use=sustained: write an 'empowered_effect'",
                            trait->key);
}

static void check_needs(Loader *loader, const Record *record, const PowerDef *form) {
    if (formula_has_dice(&form->needs))
        loader_error(loader, record_place(record, "needs"),
                     "'needs' cannot roll dice, since previews and the bar show it exactly");
    else if (form->needs_aim && !power_is_aimed(form))
        loader_error(loader, record_place(record, "needs"),
                     "'needs' reads the target, but this power is not aimed");
    else if (formula_given(&form->needs) && formula_is_always_zero(&form->needs))
        loader_warn(loader, record_place(record, "needs"), "this power can never be used: '%s' is never true",
                    form->needs.text);
}

static void check_choices(Loader *loader, const Record *record, const PowerDef *power) {
    bool is_chain = power->shape == SHAPE_CHAIN;
    if (power->pick_by && !formula_given(&power->picks) && (!is_chain || power->pick_by >= PICK_RANDOM))
        loader_warn(loader, record_place(record, "pick_by"), "this 'pick_by' does nothing without 'picks'");
    if (!is_chain && (power->revisits || power->jumps_to_user))
        loader_warn(loader, record_place(record, power->revisits ? "revisits" : "jumps_to_user"),
                    "this does nothing without shape=chain");
    if (power->min_range > power->range && !power->varying[NUMBER_RANGE])
        loader_error(loader, record_place(record, "min_range"), "'min_range' is more than the 'range' of %d",
                     power->range);
    if (!power_is_aimed(power) && (power->min_range || power->aim_lines))
        loader_warn(loader, record_place(record, power->min_range ? "min_range" : "aim_lines"),
                    "this does nothing, since the power is not aimed");
    if (power->cooldown_in_turns && power->charges > 1)
        loader_error(loader, record_place(record, "cooldown_in_turns"),
                     "'charges' return by rounds, not by turns");
}

static bool asks_for_another_power(const Content *content, const PowerDef *power, const Formula *condition) {
    for (int i = 0; i < condition->step_count; i++) {
        const Symbol *symbol = formula_symbol(condition, i);
        if (!symbol || symbol->subject != SUBJECT_USER)
            continue;
        if (symbol->kind == SYMBOL_POWER
                ? content_power(content, (PowerRef)symbol->argument) != power
                : symbol->kind == SYMBOL_POWER_IS && symbol->argument == QUALITY_ATTACK)
            return true;
    }
    return false;
}

static void check_hearing(Loader *loader, const PowerDef *power) {
    if (power->hears_all || power->use == USE_PASSIVE || power->use == USE_SUSTAINED)
        return;
    EACH (const Effect, effect, traits_hook(&power->traits, HOOK_CAST))
        if (asks_for_another_power(loader->content, power, &effect->condition))
            loader_warn(loader, effect->place,
                        "an active power's 'on_cast' hears only its own use: add hears_all=true");
}

void power_link(Loader *loader, const Record *record, void *def) {
    PowerDef *power = def;
    link_variant(loader, record, record->entries, power);
    aim_teleports(loader, record, power, power);
    if (formula_given(&power->value) && power->value_use == VALUE_UNUSED && power->type)
        loader_warn(loader, record_place(record, "value"),
                    "this type makes no use of 'value': write an 'effect'");
    if (formula_given(&power->upkeep.amount) && power->use != USE_SUSTAINED)
        loader_warn(loader, record_place(record, "upkeep"), "'upkeep' does nothing without use=sustained");
    if (record_gives(record, "why") && !formula_given(&power->needs))
        loader_warn(loader, record_place(record, "why"), "'why' does nothing without 'needs'");
    check_needs(loader, record, power);
    check_choices(loader, record, power);
    check_hearing(loader, power);
    if (power->charges > 1 && !record_gives(record, "cooldown") && !record->is_base)
        loader_warn(loader, record_place(record, "charges"), "'charges' does nothing without a 'cooldown'");
    check_empowered_traits(loader, record, power);
    EntryList changed = entries_empowered(loader, record->entries);
    if (!changed.count)
        return;
    PowerDef *empowered = arena_alloc(loader->arena, sizeof *empowered);
    values_read_def(loader, record, changed, empowered);
    link_variant(loader, record, changed, empowered);
    aim_teleports(loader, record, power, empowered);
    if (formula_given(&empowered->needs) && strcmp(empowered->needs.text, power->needs.text) != 0)
        check_needs(loader, record, empowered);
    power->empowered = empowered;
}

static void add_power_edges(Loader *loader, PowerRef ref, const PowerDef *variant, EdgeVec *edges) {
    const EffectList lists[] = {variant->effects, variant->flight_effects};
    for (int i = 0; i < COUNT_OF(lists); i++)
        EACH (const Effect, effect, lists[i])
            if (effect->kind == EFFECT_POWER)
                VEC_PUSH(*edges, (Edge){ref, effect->ref, effect->place,
                                        content_power(loader->content, effect->ref)->head.id});
}

// Hooks may form loops, as thorns against thorns does: the rules bound those as they run.
void powers_check_loops(Loader *loader) {
    int count = content_count(loader->content, KIND_POWER);
    EdgeVec edges = {0};
    for (PowerRef ref = 1; ref <= count; ref++) {
        const PowerDef *power = content_power(loader->content, ref);
        add_power_edges(loader, ref, power, &edges);
        if (power->empowered)
            add_power_edges(loader, ref, power->empowered, &edges);
    }
    loops_cut(loader, edges, count, "'power' effects");
    VEC_FREE(edges);
}

static int steps_to_answer(const PowerDef *power) {
    bool aimed = power->target == TARGET_AREA || power->target == TARGET_ENTITY;
    if (power->shape != SHAPE_BALL)
        return 1;
    return aimed ? power->radius + 1 : power->radius > 0;
}

void powers_check_telegraphs(Loader *loader, const Record *record, const CreatureDef *monster) {
    for (int i = 0; i < monster->powers.count; i++) {
        const PowerDef *power = content_power(loader->content, monster->powers.items[i]);
        int ticks = power->conjure.base * monster->stats[STAT_SPEED] +
                    (power->handler == HANDLER_TIMED ? power->fuse : 0);
        int needed = HERO_STEP_TICKS * steps_to_answer(power);
        if (power->conjure.base > 0 && power->use != USE_INSTANT && ticks < needed)
            loader_warn(
                loader, record_place_of(record, "power", i),
                "the telegraph of '%s' lasts %d ticks for '%s', but an ordinary hero needs %d to answer it: "
                "lengthen its conjure",
                power->head.id, ticks, record->id, needed);
    }
}
