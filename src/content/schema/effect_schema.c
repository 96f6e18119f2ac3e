
#include "content/schema/effect_schema.h"

#include "content/load/formula_names.h"
#include "content/load/record_ids.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/load/varying_values.h"
#include "content/schema/mark_schema.h"
#include "content/schema/stats_schema.h"

#include <string.h>

const char *const SIDE_NAMES[] = {"hostile", "neutral", "ally", "party", "wild", "rival", NULL};

static bool read_damage_type(Loader *loader, const Field *field, Span text, void *value) {
    return span_is(text, "weapon") || value_read_ref(loader, field, text, value);
}

static bool read_spawned(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    static const DefKind SPAWNED[] = {KIND_HAZARD, KIND_MONSTER};
    Effect *effect = value;
    for (int i = 0; i < COUNT_OF(SPAWNED) && !effect->ref; i++) {
        effect->ref_kind = SPAWNED[i];
        effect->ref = record_ids_find(loader, SPAWNED[i], span_unquote(text), loader->entry->layer);
    }
    if (effect->ref)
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

static bool read_which_aim(Loader *loader, const Field *field, Span text, void *value) {
    int index = value_choose(loader, field->key, text, NAMES("first", "second"));
    *(bool *)value = index == 1;
    return index >= 0;
}

static const Codec WHICH_AIM_CODEC = {"first, second", read_which_aim};
const Codec DAMAGE_TYPE_CODEC = {"damage type", read_damage_type};
const Codec SPAWNED_CODEC = {"hazard or monster", read_spawned};

// clang-format off
#define RECORD Effect
const Field EFFECT_OPTIONS[] = {
    {"to", {0, sizeof(Effect)}, AS_CUSTOM(RECIPIENT_CODEC), "default",
     "Who gets it. By default a hook's owner; in a power, each victim for what acts on a creature, each cell for what acts on the ground, and the user for `rush` and the rest, such as `give`, `gold` and `learn`."},
    {"at", AT(at_mark), AS_REF(KIND_MARK), "", "The mark that a `teleport` or `rush` goes to. For other effects it means `to`."},
    {"from", AT(from_mark), AS_REF(KIND_MARK), "", "The mark that a `power`, `push` or `pull` starts from."},
    {"amount", AT(passed), AS_FORMULA, "", "What `amount` is for the power that it sets off or the hazard that it spawns. By default, what it is here."},
    {"aim", AT(uses_second_aim), AS_CUSTOM(WHICH_AIM_CODEC), "first",
     "Which of a power's aims a teleport, pull or rush goes to, or a push or another power starts from."},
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

#define RECORD Traits
const Field TRAITS_FIELDS[] = {
    {"modify", LIST_AT(modifiers), AS_TUPLE(VARYING_MODIFIER_PARTS), "", "Adds to a stat of whoever has this. N may be a formula about them."},
    {"resist", LIST_AT(resists), AS_TUPLE(RESIST_PARTS), "",
     "Resistance to a damage type, from -100 to 100, or a formula."},
    {"resource", LIST_AT(resources), AS_REF(KIND_RESOURCE), "", "Whoever has this has that resource."},
    {"overlay", LIST_AT(overlays), AS_TUPLE(CARRIED_PARTS), "", "Changes each of the owner's powers that it fits, or only the one named."},
    {"on_hit", LIST_AT(hooks[HOOK_HIT]), AS_EFFECT, "", "When the owner hits anyone but a friend."},
    {"on_hurt", LIST_AT(hooks[HOOK_HURT]), AS_EFFECT, "", "When the owner is hurt."},
    {"on_kill", LIST_AT(hooks[HOOK_KILL]), AS_EFFECT, "", "When the owner kills anyone but a friend."},
    {"on_death", LIST_AT(hooks[HOOK_DEATH]), AS_EFFECT, "", "When the owner dies."},
    {"on_round", LIST_AT(hooks[HOOK_ROUND]), AS_EFFECT, "", "Each round."},
    {"on_cast", LIST_AT(hooks[HOOK_CAST]), AS_EFFECT, "", "When the owner casts."},
    {"on_move", LIST_AT(hooks[HOOK_MOVE]), AS_EFFECT, "", "When the owner steps."},
    {"on_spawn", LIST_AT(hooks[HOOK_SPAWN]), AS_EFFECT, "", "When the owner comes into being."},
    {"on_alert", LIST_AT(hooks[HOOK_ALERT]), AS_EFFECT, "", "When the owner starts to hunt."},
    {"on_dodge", LIST_AT(hooks[HOOK_DODGE]), AS_EFFECT, "", "When an attack misses the owner."},
    {"on_interrupt", LIST_AT(hooks[HOOK_INTERRUPT]), AS_EFFECT, "", "When the owner breaks a conjure."},
    {"on_broken", LIST_AT(hooks[HOOK_BROKEN]), AS_EFFECT, "", "When the owner's conjure is broken."},
    {"on_slam", LIST_AT(hooks[HOOK_SLAM]), AS_EFFECT, "", "When solid terrain stops the owner in a push or a rush."},
    {"on_gain", LIST_AT(hooks[HOOK_GAIN]), AS_EFFECT, "", "When the owner gains a status that it lacked. The target is whoever caused it, and `amount` its rounds."},
    {"on_lose", LIST_AT(hooks[HOOK_LOSE]), AS_EFFECT, "", "When the owner loses a status, in any way but by dying. The target is whoever caused it, and `amount` the rounds that were left."},
    {"on_seal", LIST_AT(hooks[HOOK_SEAL]), AS_EFFECT, "", "When the arena shuts, if the owner is its boss."},
    {"on_reaction", LIST_AT(hooks[HOOK_REACTION]), AS_EFFECT, "", "When the owner's power sets off terrain reactions. `amount` is the number of cells."},
    {"on_trap", LIST_AT(hooks[HOOK_TRAP]), AS_EFFECT, "", "When the target springs an `enter` hazard of the owner's."},
    {"on_sigil", LIST_AT(hooks[HOOK_SIGIL]), AS_EFFECT, "", "When the owner spends a sigil's charge."},
    {"on_turned", LIST_AT(hooks[HOOK_TURNED]), AS_EFFECT, "", "When the owner sees a foe's blow hurt the target, who is on that foe's own side."},
    {"before_damage", LIST_AT(hooks[HOOK_BEFORE_DAMAGE]), AS_EFFECT, "", "Before the owner deals `amount` to another. See `set_damage`."},
    {"before_hurt", LIST_AT(hooks[HOOK_BEFORE_HURT]), AS_EFFECT, "", "Before the owner takes `amount`. See `set_damage`."},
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

static bool read_option(Loader *loader, Span piece, Effect *effect) {
    Span name;
    Span value;
    if (!cut_option(piece, &name, &value)) {
        loader_error(loader, loader_place(loader, piece),
                     "too many values: only to=, at=, from=, amount=, aim=, if=, chance=, says= and quiet= "
                     "may come last");
        return false;
    }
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

static void warn_if_idle(Loader *loader, const Effect *effect) {
    // A plain 0 of damage is a way to set off reactions, and a mark can hold 0.
    bool may_be_zero =
        effect->kind == EFFECT_DAMAGE || effect->kind == EFFECT_SET_DAMAGE || effect->kind == EFFECT_MARK;
    if (!effect->chance)
        loader_warn(loader, effect->place, "this effect never happens: its chance is 0");
    else if (formula_given(&effect->condition) && formula_is_always_zero(&effect->condition))
        loader_warn(loader, effect->place, "this effect never happens: '%s' is never true",
                    effect->condition.text);
    else if (formula_given(&effect->amount) && formula_is_always_zero(&effect->amount) &&
             !formula_divides_by_zero(&effect->amount) && (!may_be_zero || effect->amount.step_count > 1))
        loader_warn(loader, effect->place, "this effect does nothing: '%s' is always 0%s",
                    effect->amount.text,
                    strchr(effect->amount.text, '/') ? ", since division drops the fraction" : "");
}

static bool check_setting(Loader *loader, const Field *field, const Effect *effect) {
    Span key = span_of(field->key);
    if (effect->kind != EFFECT_SET_DAMAGE || span_take_prefix(&key, "before_"))
        return true;
    loader_error(loader, effect->place, "'set_damage' works only in 'before_damage' and 'before_hurt'");
    return false;
}

EffectForms effect_forms(const EffectTypes *types) {
    EffectForms forms = {0};
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++)
        forms.items[kind] = (Form){types->of[kind]->name, types->of[kind]->parts, types->of[kind]->help};
    return forms;
}

static bool read_power_effect(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    Span piece;
    span_next_piece(&text, ",", &piece);
    EffectForms forms = effect_forms(loader->effects);
    int kind = value_choose_form(loader, "effect", piece, forms.items);
    if (kind < 0)
        return false;
    const Form *form = &forms.items[kind];
    effect->kind = (EffectKind)kind;
    effect->type = loader->effects->of[kind];
    effect->place = loader->entry->value_place;
    for (const Field *part = form->parts; part->key; part++)
        if (part->slot.offset == offsetof(Effect, ref))
            effect->ref_kind = (DefKind)part->type.table;
    if (kind == EFFECT_QUEST_NOTE && loader->record->kind == KIND_PLOT)
        effect->ref = name_map_get(&loader->store->kinds[KIND_PLOT].ids, span_of(loader->record->id));
    bool ok = value_read_parts(loader, form->name, form->parts, take_arguments(&text), ",", effect);
    while (span_next_piece(&text, ",", &piece))
        ok &= read_option(loader, piece, effect);
    ok = ok && mark_schema_finish_effect(loader, effect);
    if (ok && loader_is_mod(loader, loader->entry->layer))
        warn_if_idle(loader, effect);
    return ok && check_setting(loader, field, effect);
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

static const Effect PLAIN_EFFECT = {
    .text = "", .says = "", .amount.text = "", .passed.text = "", .condition.text = "", .chance = 100};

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
    traits->hook_bits |= traits->overlays.count ? TRAITS_HAVE_OVERLAYS : 0U;
    for (unsigned hook = 0; hook < HOOK_COUNT; hook++)
        traits->hook_bits |= traits->hooks[hook].count ? 1U << hook : 0U;
}
