// What a tooltip's lines name but do not explain.
#include "game/tooltip_effects.h"

#include <string.h>

enum { MOST_ENTRIES = 8 };

typedef struct {
    DefKind kind;
    DefRef ref;
    bool of_stranger;
} Gloss;

typedef struct {
    Tooltip *tooltip;
    const Subjects *subjects;
    Gloss items[MOST_ENTRIES];
    int count;
    Line name, text; // of the entry being written
} Glossary;

// One that only changes stats is explained where it is named.
static bool needs_gloss(const StatusDef *status) {
    return traits_have_hooks(&status->traits) || !status->traits.modifiers.count;
}

// A harmful status is taken to be for someone else, unless it says otherwise.
static void note_effect(Glossary *glossary, const Effect *effect, bool of_stranger) {
    const Content *content = glossary->subjects->world->content;
    bool is_status = effect->kind == EFFECT_STATUS;
    bool needs_words = effect->kind == EFFECT_POWER || effect->kind == EFFECT_SPAWN ||
                       (is_status && needs_gloss(content_status(content, effect->ref)));
    if (!needs_words || !effect_has_words(effect) || effect->says[0] || glossary->count == MOST_ENTRIES)
        return;
    EACH (const Gloss, gloss, *glossary)
        if (gloss->kind == effect->ref_kind && gloss->ref == effect->ref)
            return;
    of_stranger |= is_status && content_status(content, effect->ref)->harmful && effect->to != TO_SELF;
    glossary->items[glossary->count++] = (Gloss){effect->ref_kind, effect->ref, of_stranger};
}

static void flush(Glossary *glossary) {
    if (!glossary->text.text[0])
        return;
    line_add(&glossary->name, INK_QUIET, "%s%s.", glossary->name.text[0] ? ": " : "", glossary->text.text);
    tooltip_aside(glossary->tooltip, &glossary->name);
    glossary->name = glossary->text = (Line){0};
}

// What would not fit in the line starts another.
static void add_clause(Glossary *glossary, const char *clause) {
    enum { PUNCTUATION = 8 };
    if (!*clause)
        return;
    if (strlen(glossary->name.text) + strlen(glossary->text.text) + strlen(clause) + PUNCTUATION > LINE_BYTES)
        flush(glossary);
    line_add_separator(&glossary->text, "; ");
    line_add(&glossary->text, INK_PLAIN, "%s", clause);
}

// `lead` comes before the first, as in "each round, heals 2".
static void add_effects(Glossary *glossary, const Voice *voice, const char *lead, EffectList effects) {
    EACH (const Effect, effect, effects) {
        if (!effect_has_words(effect))
            continue;
        Line clause = {0};
        line_add(&clause, INK_PLAIN, "%s", lead);
        line_add_effect(&clause, voice, effect);
        add_clause(glossary, clause.text);
        note_effect(glossary, effect, voice->of_stranger);
        lead = "";
    }
}

static void add_traits(Glossary *glossary, const Voice *voice, const Traits *traits) {
    Line modifiers = {0};
    line_add_modifiers(&modifiers, voice->subjects.world->content, traits->modifiers);
    add_clause(glossary, modifiers.text);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        if (hook_label(traits, hook))
            add_effects(glossary, voice, hook_label(traits, hook), traits->hooks[hook]);
}

static void add_power(Glossary *glossary, const Voice *voice, Line lead, const PowerDef *power) {
    if (power->radius > 0) {
        const char *who = "everyone";
        if (!(power->affects & WHO_HOSTILE))
            who = voice->of_stranger ? "its allies" : "friends";
        else if (!(power->affects & (WHO_FRIENDLY | WHO_PARTY)))
            who = voice->of_stranger ? "its foes" : "foes";
        line_add_separator(&lead, ", ");
        line_add(&lead, INK_PLAIN, "%sto %s", power->shape == SHAPE_CHAIN ? "leaping " : "", who);
        line_add_within(&lead, power->radius);
    }
    add_effects(glossary, voice, lead.text, power->effects);
}

// For what has nothing in its keys to tell.
static void add_description(Glossary *glossary, const DefHead *head) {
    Line clause = {0};
    size_t length = strlen(head->description);
    line_add(&clause, INK_PLAIN, "%.*s", (int)length - (length && head->description[length - 1] == '.'),
             head->description);
    clause.text[0] = char_lower(clause.text[0]);
    add_clause(glossary, clause.text);
}

static void add_lifetime(Glossary *glossary, int rounds) {
    Line clause = {"lasts "};
    line_add_rounds(&clause, rounds * ROUND_TICKS);
    add_clause(glossary, rounds ? clause.text : "");
}

static void explain_hazard(Glossary *glossary, const Voice *voice, const HazardDef *hazard) {
    Line lead = {0};
    if (hazard->trigger == TRIGGER_TIMER) {
        line_add(&lead, INK_PLAIN, hazard->repeats ? "every " : "after ");
        line_add_rounds(&lead, hazard->duration * ROUND_TICKS);
    } else if (hazard->trigger == TRIGGER_ROUND && hazard->charges != 1) {
        line_add(&lead, INK_PLAIN, "each round");
    } else {
        line_add(&lead, INK_PLAIN, "when %s steps in", hazard->affects == WHO_HOSTILE ? "a foe" : "anyone");
    }
    add_power(glossary, voice, lead, content_power(voice->subjects.world->content, hazard->power));
    add_clause(glossary, hazard->opaque ? "blocks sight" : "");
    if (!glossary->text.text[0])
        add_description(glossary, &hazard->head);
    add_lifetime(glossary, hazard->trigger == TRIGGER_TIMER ? 0 : hazard->duration);
    Line limit = {0};
    line_add(&limit, INK_PLAIN, "%d at a time", hazard->max_per_owner);
    add_clause(glossary, hazard->max_per_owner ? limit.text : "");
}

// With the numbers that it would have at its summoner's level.
static void explain_summons(Glossary *glossary, const CreatureDef *monster) {
    const World *world = glossary->subjects->world;
    Caster body = caster_wild(world->content);
    int level =
        int_max(monster->stats[STAT_LEVEL],
                (int)symbols_read(glossary->subjects, (Symbol){SYMBOL_STAT, SUBJECT_USER, STAT_LEVEL}));
    memcpy(body.stats, monster->stats, sizeof body.stats);
    EACH (const Modifier, gain, monster->per_level) {
        body.stats[gain->stat] += gain->amount * (level - 1);
        body.stats[STAT_LEVEL] = level;
    }
    Voice voice = {{world, .caster = &body}, .explains = true};
    Line health = {0};
    line_add(&health, INK_PLAIN, "%d health", body.stats[STAT_MAX_HP]);
    add_clause(glossary, health.text);
    add_lifetime(glossary, monster->lifetime);
    add_effects(glossary, &voice, "attacks for ", content_power(world->content, monster->attack)->effects);
    EACH (const PowerRef, power, monster->powers)
        add_effects(glossary, &voice, content_power(world->content, *power)->head.name,
                    content_power(world->content, *power)->effects);
    Traits hooks = monster->traits;
    hooks.modifiers.count = hooks.hooks[HOOK_SPAWN].count = 0;
    add_traits(glossary, &voice, &hooks);
}

static void explain(Glossary *glossary, Gloss gloss) {
    const Content *content = glossary->subjects->world->content;
    Voice voice = {*glossary->subjects, gloss.of_stranger, true};
    glossary->name = (Line){0};
    line_add_record(&glossary->name, content, gloss.kind, gloss.ref);
    if (gloss.kind == KIND_STATUS && !traits_have_hooks(&content_status(content, gloss.ref)->traits))
        add_description(glossary, content_head(content, gloss.kind, gloss.ref));
    else if (gloss.kind == KIND_STATUS)
        add_traits(glossary, &voice, &content_status(content, gloss.ref)->traits);
    else if (gloss.kind == KIND_POWER)
        add_power(glossary, &voice, (Line){0}, content_power(content, gloss.ref));
    else if (gloss.kind == KIND_HAZARD)
        explain_hazard(glossary, &voice, content_hazard(content, gloss.ref));
    else
        explain_summons(glossary, content_monster(content, gloss.ref));
    flush(glossary);
}

void tooltip_glossary(Tooltip *tooltip, const Subjects *subjects, EffectList effects, const Traits *traits) {
    Glossary glossary = {tooltip, subjects};
    EACH (const Effect, effect, effects)
        note_effect(&glossary, effect, false);
    for (Hook hook = 0; traits && hook < HOOK_COUNT; hook++)
        EACH (const Effect, effect, traits->hooks[hook])
            note_effect(&glossary, effect, false);
    for (int i = 0; i < glossary.count; i++)
        explain(&glossary, glossary.items[i]);
}
