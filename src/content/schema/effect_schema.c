
#include "content/schema/effect_schema.h"

#include "content/defs/varying.h"
#include "content/load/formula_names.h"
#include "content/load/record_ids.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/load/varying_values.h"
#include "content/schema/effect_checks.h"
#include "content/schema/mark_schema.h"
#include "content/schema/stats_schema.h"

const char *const SIDE_NAMES[] = {"hostile", "neutral", "ally", "party", "wild", "rival", NULL};

const char *const COUNTS_NAMES[] = {"rounds", "turns", "turn_starts", "my_turns", "my_turn_starts", NULL};

static Effect *effect_of_ref(void *ref) {
    return (Effect *)(void *)((char *)ref - offsetof(Effect, ref));
}

static bool read_damage_type(Loader *loader, const Field *field, Span text, void *value) {
    if (span_is(text, "in_hand") && !record_ids_find(loader, KIND_DAMAGE_TYPE, text, loader->entry->layer)) {
        effect_of_ref(value)->named.how = NAMED_IN_HAND;
        return true;
    }
    return value_find_word(loader, text, NAMES("weapon")) == 0 || value_read_ref(loader, field, text, value);
}

// A hazard's own id comes first.
static bool read_cleared(Loader *loader, const Field *field, Span text, void *value) {
    int sort = value_find_word(loader, span_unquote(text), NAMES("hazards", "missiles"));
    if (sort < 0 || record_ids_find(loader, KIND_HAZARD, span_unquote(text), loader->entry->layer))
        return value_read_ref(loader, field, text, value);
    effect_of_ref(value)->variant = CLEARS_HAZARDS + sort;
    return true;
}

static bool read_spawned(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    static const DefKind SPAWNED[] = {KIND_HAZARD, KIND_MONSTER};
    Effect *effect = value;
    for (int i = 0; i < COUNT_OF(SPAWNED) && !effect->ref; i++) {
        effect->ref_kind = SPAWNED[i];
        effect->ref = record_ids_find(loader, SPAWNED[i], span_unquote(text), loader->entry->layer);
    }
    if (effect->ref || mark_schema_read_named(loader, KIND_MONSTER, span_unquote(text), effect))
        return true;
    for (int i = 0; i < COUNT_OF(SPAWNED); i++)
        if (record_ids_left_out(loader, SPAWNED[i], span_unquote(text), loader->entry->layer))
            return false;
    Suggestion suggestion = {text};
    for (int i = 0; i < COUNT_OF(SPAWNED); i++)
        name_map_suggest(&loader->store->kinds[SPAWNED[i]].ids, &suggestion);
    loader_unknown(loader, loader_place(loader, text), "hazard or monster", suggestion);
    return false;
}

// A status's own id comes first. The value is the effect's `ref`.
static bool read_statuses(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = effect_of_ref(value);
    int sort = value_find_word(loader, span_unquote(text), NAMES("buffs", "debuffs", "in_hand"));
    if (sort >= 0 && !record_ids_find(loader, KIND_STATUS, span_unquote(text), loader->entry->layer)) {
        effect->sort = (StatusSort)sort;
        return true;
    }
    bool ok = NAMED_CODEC.read(loader, field, text, value);
    effect->sort = effect->named.how ? STATUSES_IN_HAND : effect->sort; // of no sort that is known beforehand
    return ok;
}

const Codec STATUSES_CODEC = {"status, buffs, debuffs or in_hand", read_statuses};
const Codec CLEARED_CODEC = {"hazard, hazards or missiles", read_cleared};
const Codec DAMAGE_TYPE_CODEC = {"damage type", read_damage_type};
const Codec SPAWNED_CODEC = {"hazard or monster", read_spawned};

// clang-format off
#define RECORD Effect
const Field EFFECT_OPTIONS[] = {
    {"to", {0, sizeof(Effect)}, AS_CUSTOM(RECIPIENT_CODEC), "default",
     "Who gets it. By default a hook's owner; in a power, each victim for what acts on a creature, each cell for what acts on the ground, and the user for `rush` and the rest, such as `give`, `gold` and `learn`."},
    {"at", {0, sizeof(Effect)}, AS_CUSTOM(PLACE_CODEC), "default", "Where a `teleport`, `rush`, `throw` or `push` goes. For other effects it means `to`."},
    {"from", {0, sizeof(Effect)}, AS_CUSTOM(PLACE_CODEC), "default", "Where a `power` starts, or what a `push` or `pull` is measured from."},
    {"aim", {0, sizeof(Effect)}, AS_CUSTOM(PLACE_CODEC), "default", "Whichever of `at` and `from` the effect takes."},
    {"by", {0, sizeof(Effect)}, AS_CUSTOM(DOER_CODEC), "self", "Who does it, and so whose side, stats and credit count. In its formulas, `target` is then the recipient."},
    {"times", AT(times), AS_FORMULA, "", "It happens this many times, up to 100. Each has its own `if`, `chance` and dice."},
    {"order", AT(order), AS_ENUM(NAMES("written", "first", "last", "once")), "written", "With `once`, a power's effect runs once where it is written, and not for each victim. With `first`, a power's effect runs once, before all the others. With `last`, a `power` is chosen here but lands after all the others."},
    {"counts", AT(counts), AS_ENUM(COUNTS_NAMES), "rounds", "What the time of a `status` or `stacks` is counted in. With `turns` it ends with the last of that many turns of its bearer's, and with `turn_starts` as that turn starts. The `my_` forms count the user's turns."},
    {"pure", AT(pure), AS_BOOL, "false", "No resistance, armour or percentage changes this `damage`. Hooks and barriers still do."},
    {"amount", AT(passed), AS_FORMULA, "", "What `amount` is for the power that it sets off or the hazard that it spawns. By default, what it is here."},
    {"if", AT(condition), AS_FORMULA, "", "It happens only if this is true."},
    {"chance", AT(chance), AS_VARYING_IN(Effect, chance, varying_chance, 0, 100, VARY_AIMS), "100", "Percent chance that it happens."},
    {"says", AT(says), AS_TEXT, "", "Tooltips show this in place of their own words. `$a` is the amount."},
    {"quiet", AT(quiet), AS_BOOL, "false", "Tooltips leave it out, unless it ends a status, takes something away or harms its owner."},
    {0}};
#undef RECORD

#define RECORD Modifier
static const Field VARYING_MODIFIER_PARTS[] = {
    {"STAT", AT(stat), AS_CUSTOM(STAT_CODEC), REQUIRED},
    {"N", AT(amount), AS_VARYING(amount, varying, -MAX_AMOUNT, MAX_AMOUNT), REQUIRED},
    {0}};
#undef RECORD

#define RECORD Resist
static const Field RESIST_PARTS[] = {
    {"TYPE", AT(type), AS_REF(KIND_DAMAGE_TYPE), REQUIRED},
    {"PERCENT", AT(percent), AS_VARYING(percent, varying, -100, 100), REQUIRED},
    {0}};
#undef RECORD

#define RECORD CarriedOverlay
static const Field CARRIED_PARTS[] = {
    {"OVERLAY", AT(overlay), AS_REF(KIND_OVERLAY), REQUIRED},
    {"POWER", AT(power), AS_REF(KIND_POWER), ""},
    {0}};
#undef RECORD

#define RECORD Aura
static const Field AURA_PARTS[] = {
    {"STATUS", AT(status), AS_REF(KIND_STATUS), REQUIRED},
    {"RADIUS", AT(radius), AS_INT(1, MAX_RADIUS), REQUIRED},
    {"WHO", AT(reach), AS_ENUM(NAMES("allies", "side", "foes", "others")), "allies"},
    {0}};
#undef RECORD

#define RECORD Traits
#define HOOK_AT(hook) LIST_AMONG(by_hook, hook, HOOK_COUNT)
const Field TRAITS_FIELDS[] = {
    {"modify", LIST_AT(modifiers), AS_TUPLE(VARYING_MODIFIER_PARTS), "", "Adds to a stat of whoever has this. N may be a formula about them."},
    {"resist", LIST_AT(resists), AS_TUPLE(RESIST_PARTS), "",
     "Resistance to a damage type, from -100 to 100, or a formula."},
    {"resource", LIST_AT(resources), AS_REF(KIND_RESOURCE), "", "Whoever has this has that resource."},
    {"overlay", LIST_AT(overlays), AS_TUPLE(CARRIED_PARTS), "", "Changes each of the owner's powers that it fits, or only the one named."},
    {"aura", LIST_AT(auras), AS_TUPLE(AURA_PARTS), "", "The owner's `allies`, its `side` with itself, its `foes` or all `others` have the status while they are that near, with no wall between."},
    {"on_hit", HOOK_AT(HOOK_HIT), AS_EFFECT, "", "When the owner hits anyone but a friend."},
    {"on_hurt", HOOK_AT(HOOK_HURT), AS_EFFECT, "", "When the owner is hurt and survives."},
    {"on_damaged", HOOK_AT(HOOK_DAMAGED), AS_EFFECT, "", "When the owner takes `amount` of damage, even if that kills it."},
    {"on_kill", HOOK_AT(HOOK_KILL), AS_EFFECT, "", "When the owner kills anyone but a friend. `amount` is the damage that did it."},
    {"on_death", HOOK_AT(HOOK_DEATH), AS_EFFECT, "", "When the owner dies. `amount` is the damage that killed it."},
    {"on_round", HOOK_AT(HOOK_ROUND), AS_EFFECT, "", "Each round."},
    {"on_turn_start", HOOK_AT(HOOK_TURN_START), AS_EFFECT, "", "As each of the owner's turns starts, even one that it loses."},
    {"on_turn_end", HOOK_AT(HOOK_TURN_END), AS_EFFECT, "", "As each of the owner's turns ends, once its action is done."},
    {"on_cast", HOOK_AT(HOOK_CAST), AS_EFFECT, "", "When the owner casts. On an active power, only when it casts that one, unless the power has `hears_all`."},
    {"on_move", HOOK_AT(HOOK_MOVE), AS_EFFECT, "", "When the owner steps."},
    {"on_wait", HOOK_AT(HOOK_WAIT), AS_EFFECT, "", "When the owner spends a turn doing nothing."},
    {"on_floor", HOOK_AT(HOOK_FLOOR), AS_EFFECT, "", "When the owner, if it is the hero, arrives on another floor."},
    {"on_spawn", HOOK_AT(HOOK_SPAWN), AS_EFFECT, "", "When the owner comes into being."},
    {"on_alert", HOOK_AT(HOOK_ALERT), AS_EFFECT, "", "When the owner starts to hunt."},
    {"on_dodge", HOOK_AT(HOOK_DODGE), AS_EFFECT, "", "When an attack misses the owner."},
    {"on_miss", HOOK_AT(HOOK_MISS), AS_EFFECT, "", "When the owner's attack misses the target."},
    {"on_struck", HOOK_AT(HOOK_STRUCK), AS_EFFECT, "", "When another's power, a friend's too, has landed on the owner, who survives. `amount` is the health lost, which may be 0."},
    {"on_heal", HOOK_AT(HOOK_HEAL), AS_EFFECT, "", "When the owner's effect heals the target, who may be the owner, for `amount`."},
    {"on_healed", HOOK_AT(HOOK_HEALED), AS_EFFECT, "", "When the target's effect heals the owner for `amount`."},
    {"on_inflict", HOOK_AT(HOOK_INFLICT), AS_EFFECT, "", "When the owner's `status` or `stacks` gives another, the target, the status in hand or more of it."},
    {"on_summon", HOOK_AT(HOOK_SUMMON), AS_EFFECT, "", "When the owner has summoned the target."},
    {"on_near_miss", HOOK_AT(HOOK_NEAR_MISS), AS_EFFECT, "", "When a wind-up or a missile of a foe, the target, lands beside the owner or on the cell that the owner has just left, and not on the owner."},
    {"on_interrupt", HOOK_AT(HOOK_INTERRUPT), AS_EFFECT, "", "When the owner breaks the target's wind-up, whose cost is `amount`. The power in hand is the one that broke it."},
    {"on_broken", HOOK_AT(HOOK_BROKEN), AS_EFFECT, "", "When the owner's wind-up, the power in hand, is broken. `amount` is its cost."},
    {"on_slam", HOOK_AT(HOOK_SLAM), AS_EFFECT, "", "When solid terrain stops the owner in a push or a rush."},
    {"on_gain", HOOK_AT(HOOK_GAIN), AS_EFFECT, "", "When the owner gains a status that it lacked. The target is whoever caused it, and `amount` its rounds."},
    {"on_lose", HOOK_AT(HOOK_LOSE), AS_EFFECT, "", "When the owner loses a status, in any way but by dying. The target is whoever caused it, and `amount` the rounds that were left."},
    {"on_seal", HOOK_AT(HOOK_SEAL), AS_EFFECT, "", "When the arena shuts, if the owner is its boss."},
    {"on_pulse", HOOK_AT(HOOK_PULSE), AS_EFFECT, "", "After the theme's `pulse`, wherever the owner is. The target is whoever set it off, and `amount` how many rounds early."},
    {"on_reaction", HOOK_AT(HOOK_REACTION), AS_EFFECT, "", "When the owner's power sets off terrain reactions. `amount` is the number of cells."},
    {"on_trap", HOOK_AT(HOOK_TRAP), AS_EFFECT, "", "When the target springs an `enter` hazard of the owner's."},
    {"on_enclose", HOOK_AT(HOOK_ENCLOSE), AS_EFFECT, "", "When a shape that the owner closes catches a foe, the target. `amount` is the cells inside it."},
    {"on_sigil", HOOK_AT(HOOK_SIGIL), AS_EFFECT, "", "When the owner spends a sigil's charge."},
    {"on_turned", HOOK_AT(HOOK_TURNED), AS_EFFECT, "", "When the owner sees a foe's blow hurt the target, who is on that foe's own side."},
    {"on_displaced", HOOK_AT(HOOK_DISPLACED), AS_EFFECT, "", "When a push, pull, swap, teleport or rush moves the owner `amount` cells. The target is whoever else did it, and `cause` asks how."},
    {"on_foe_move", HOOK_AT(HOOK_FOE_MOVE), AS_EFFECT, "", "When the owner sees a foe, the target, step. `amount` is how far off it was before."},
    {"on_foe_cast", HOOK_AT(HOOK_FOE_CAST), AS_EFFECT, "", "When the owner sees a foe, the target, cast the power in hand. `amount` is its cost."},
    {"on_see_death", HOOK_AT(HOOK_SEE_DEATH), AS_EFFECT, "", "When the owner sees the target die, whoever killed it. `amount` is the damage that did it."},
    {"before_damage", HOOK_AT(HOOK_BEFORE_DAMAGE), AS_EFFECT, "", "Before the owner deals `amount` to another. See `set_damage`."},
    {"before_hurt", HOOK_AT(HOOK_BEFORE_HURT), AS_EFFECT, "", "Before the owner takes `amount`. See `set_damage`."},
    {"before_heal", HOOK_AT(HOOK_BEFORE_HEAL), AS_EFFECT, "", "Before an effect of the target's, or regeneration, heals the owner for `amount`. See `set_amount`."},
    {"before_status", HOOK_AT(HOOK_BEFORE_STATUS), AS_EFFECT, "", "Before the target puts the status in hand on the owner for `amount` rounds. See `set_amount` and `cancel`."},
    {"before_struck", HOOK_AT(HOOK_BEFORE_STRUCK), AS_EFFECT, "", "Before a foe's power lands on the owner. `cancel` spares the owner all of it, and `divert` passes it on."},
    {"before_displaced", HOOK_AT(HOOK_BEFORE_DISPLACED), AS_EFFECT, "", "Before another's push, pull, throw or rush moves the owner `amount` cells, or its swap or teleport does, for which `amount` is 1. See `set_amount` and `cancel`."},
    {"before_drain", HOOK_AT(HOOK_BEFORE_DRAIN), AS_EFFECT, "", "Before `drain` or `set` takes `amount` of the owner's health. See `set_amount` and `cancel`."},
    {"before_cast", HOOK_AT(HOOK_BEFORE_CAST), AS_EFFECT, "", "Before the power in hand, which is paid for, leaves the owner. After `cancel` it comes to nothing, and `divert` aims it anew."},
    {"before_death", HOOK_AT(HOOK_BEFORE_DEATH), AS_EFFECT, "", "When the owner's health reaches 0. It lives if this gives it health, or with 1 after `cancel`."},
    {0}};
#undef RECORD
// clang-format on

// Splits `name=value`, which a comparison such as `hp==5` is not.
static bool cut_option(Span piece, Span *name, Span *value) {
    if (!span_cut(piece, '=', name, value) || !name->length || (value->length && value->start[0] == '='))
        return false;
    for (int i = 0; i < name->length; i++)
        if (!char_is_word(name->start[i]))
            return false;
    return true;
}

static bool read_option(Loader *loader, Span piece, bool has_its_parts, Effect *effect) {
    Span name;
    Span value;
    if (!cut_option(piece, &name, &value)) {
        loader_error(loader, loader_place(loader, piece),
                     "too many values: only options such as to=, if= and chance= may come last");
        return false;
    }
    if (has_its_parts)
        loader_tell(loader, name, (Lookup){AMONG_KEYS, EFFECT_OPTIONS});
    for (const Field *option = EFFECT_OPTIONS; option->key; option++)
        if (span_is(name, option->key))
            return value_read(loader, option, value, (char *)effect + option->slot.offset);
    Suggestion suggestion = {name};
    for (const Field *option = EFFECT_OPTIONS; option->key; option++)
        suggestion_offer(&suggestion, option->key);
    loader_unknown(loader, loader_place(loader, name), "effect option", suggestion);
    return false;
}

// Leaves the options in `rest` and returns what comes before them.
static Span take_arguments(Span *rest) {
    Span arguments = {0};
    Span ahead = *rest;
    Span piece;
    Span name;
    Span value;
    while (span_next_piece(&ahead, ",", &piece) && !cut_option(piece, &name, &value)) {
        arguments = span_between(arguments.start ? arguments.start : piece.start, span_end(piece));
        *rest = ahead;
    }
    return arguments;
}

EffectForms effect_forms(const EffectTypes *types) {
    EffectForms forms = {0};
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++)
        forms.items[kind] = (Form){types->of[kind]->name, types->of[kind]->parts, types->of[kind]->help};
    return forms;
}

// -1 after an error. Making the list of forms takes longer than the rest of reading an effect.
static int choose_effect(Loader *loader, Span word) {
    for (int kind = 0; kind < EFFECT_KIND_COUNT && word.length && !loader->listener; kind++) {
        const char *name = loader->effects->of[kind]->name;
        if (name[0] == word.start[0] && span_is(word, name))
            return kind;
    }
    EffectForms forms = effect_forms(loader->effects);
    return value_choose_form(loader, "effect", word, forms.items);
}

static bool read_power_effect(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    Span piece;
    span_next_piece(&text, ",", &piece);
    int kind = choose_effect(loader, piece);
    if (kind < 0)
        return false;
    const EffectType *form = loader->effects->of[kind];
    effect->kind = (EffectKind)kind;
    effect->type = form;
    effect->place = loader->entry->value_place;
    for (const Field *part = form->parts; part->key; part++)
        if (part->slot.offset == offsetof(Effect, ref))
            effect->ref_kind = (DefKind)part->type.table;
    if (kind == EFFECT_QUEST_NOTE && loader->record->kind == KIND_PLOT)
        effect->ref = name_map_get(&loader->store->kinds[KIND_PLOT].ids, span_of(loader->record->id));
    bool ok = value_read_parts(loader, form->name, form->parts, take_arguments(&text), ",", effect);
    bool has_its_parts = ok;
    while (span_next_piece(&text, ",", &piece))
        ok &= read_option(loader, piece, has_its_parts, effect);
    ok = ok && mark_schema_finish_effect(loader, effect);
    return ok && effect_checks_pass(loader, field, effect, field->type.codec == &POWER_EFFECT_CODEC);
}

static bool read_effect(Loader *loader, const Field *field, Span text, void *value) {
    if (!read_power_effect(loader, field, text, value))
        return false;
    if (((const Effect *)value)->to == TO_SECOND || ((const Effect *)value)->uses_second_aim) {
        loader_error(loader, loader_place(loader, text), "only a power's 'effect' can use a second aim");
        return false;
    }
    if (((const Effect *)value)->kind != EFFECT_MODIFY)
        return true;
    loader_error(loader, loader_place(loader, text),
                 "'modify' works only in a power's 'effect'; here, apply a status");
    return false;
}

static const Effect PLAIN_EFFECT = {.text = "",
                                    .says = "",
                                    .amount.text = "",
                                    .passed.text = "",
                                    .condition.text = "",
                                    .times.text = "",
                                    .chance = 100};

const Codec EFFECT_CODEC = {"effect", read_effect, .blank = &PLAIN_EFFECT};
const Codec POWER_EFFECT_CODEC = {"effect", read_power_effect, .blank = &PLAIN_EFFECT};

// A pool is cut down to its maximum, so a maximum that read the pool could eat it away.
static void link_varying(Loader *loader, Traits *traits, const Modifier *modifier) {
    traits->varies = loader->content->stats_vary = true;
    const Formula *formula = &modifier->varying->formula;
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *symbol = formula_symbol(formula, i);
        if (symbol && symbol->kind == SYMBOL_POOL &&
            modifier->stat == stat_pool_max((Pool)symbol->argument)) {
            loader_error(loader, modifier->varying->place,
                         "a pool's maximum cannot depend on what is in that pool");
            return;
        }
    }
}

void traits_link(Loader *loader, Traits *traits, ModifierList extra) {
    size_t total = (size_t)traits->modifiers.count + (size_t)traits->resists.count + (size_t)extra.count;
    Modifier *all = arena_alloc(loader->arena, total * sizeof *all);
    int count = 0;
    EACH (const Modifier, modifier, traits->modifiers)
        all[count++] = *modifier;
    EACH (const Resist, resist, traits->resists)
        all[count++] = (Modifier){stat_resist(resist->type), resist->percent, resist->varying};
    EACH (const Modifier, modifier, extra)
        all[count++] = *modifier;
    traits->modifiers = (ModifierList){all, count};
    EACH (const Modifier, modifier, traits->modifiers)
        if (modifier->varying)
            link_varying(loader, traits, modifier);
    EACH (const DefRef, resource, traits->resources)
        traits->pool_bits |= pool_bit(*resource - 1);
    traits->hook_bits |= traits->auras.count ? TRAITS_HAVE_AURAS : 0U;
    traits->hook_bits |= traits->overlays.count ? TRAITS_HAVE_OVERLAYS : 0U;
    for (unsigned hook = 0; hook < HOOK_COUNT; hook++)
        traits->hook_bits |= traits_hook(traits, hook).count ? hook_bit(hook) : 0U;
    loader->content->hook_bits |= traits->hook_bits;
}
