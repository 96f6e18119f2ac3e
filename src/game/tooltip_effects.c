#include "game/tooltip_effects.h"

#include "rules/combat.h"

#include <string.h>

// $a is the amount, $s the "s" of its plural, $t the amount as a time, $d as damage, $r the record named,
// $p the pool and $n a count above one.
static const struct {
    const char *text;
    Colour colour;
} PHRASINGS[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = {"$d damage"},
    [EFFECT_HEAL] = {"heals $a", INK_GOOD},
    [EFFECT_MEND] = {"mends $a wound$s", INK_GOOD},
    [EFFECT_RESTORE] = {"restores $a $p", INK_GOOD},
    [EFFECT_DRAIN] = {"drains $a $p", INK_BAD},
    [EFFECT_STATUS] = {"$r for $a round$s", INK_PLAIN},
    [EFFECT_CURE] = {"ends $r"},
    [EFFECT_SPAWN] = {"creates $n$r"},
    [EFFECT_PUSH] = {"pushes $a cell$s", INK_GOLD},
    [EFFECT_PULL] = {"pulls $a cell$s", INK_GOLD},
    [EFFECT_TELEPORT] = {"teleports"},
    [EFFECT_TERRAIN] = {"leaves $r"},
    [EFFECT_SIEGE] = {"breaks walls"},
    [EFFECT_REVEAL] = {"maps $a cell$s around", INK_GOLD},
    [EFFECT_DELAY] = {"delays by $t"},
    [EFFECT_HASTEN] = {"hastens by $t"},
    [EFFECT_POWER] = {"sets off $r"},
    [EFFECT_ECHO] = {"answers with the last power cast"},
    [EFFECT_BARRIER] = {"a barrier of $a", INK_GOOD},
    [EFFECT_RECHARGE] = {"takes $a round$s off cooldowns", INK_GOLD},
    [EFFECT_CLEANSE] = {"ends every debuff"},
    [EFFECT_DISPEL] = {"ends buffs and sustained powers"},
    [EFFECT_SLAY] = {"kills"},
    [EFFECT_MORPH] = {"turns into $r"},
    [EFFECT_SWAP] = {"swaps places"},
    [EFFECT_RUSH] = {"rushes up to $a cell$s", INK_GOLD},
    [EFFECT_STEAL] = {"steals an item"},
    [EFFECT_STEAL_GOLD] = {"steals $a gold", INK_GOLD},
    [EFFECT_NOISE] = {"is heard $a cell$s away", INK_GOLD},
    [EFFECT_REPLACE] = {"changes all $r"},
    [EFFECT_CLEAR] = {"clears $r"},
    [EFFECT_DRAIN_SIGIL] = {"drains a sigil"},
    [EFFECT_GIVE] = {"gives $n$r"},
    [EFFECT_TAKE] = {"takes $n$r"},
    [EFFECT_IDENTIFY] = {"names every unknown thing that you carry"},
    [EFFECT_REFILL] = {"gives your wands $a charge$s", INK_GOLD},
    [EFFECT_UPGRADE] = {"upgrades what you wear: $r"},
    [EFFECT_ENCHANT] = {"enchants what you wear: $r"},
    [EFFECT_GOLD] = {"$a gold", INK_GOLD},
    [EFFECT_XP] = {"$a experience", INK_GOLD},
    [EFFECT_LEARN] = {"teaches $r"},
    [EFFECT_FORGET] = {"takes away $r"},
    [EFFECT_RESPEC] = {"gives back every point spent"},
    [EFFECT_SIDE] = {"sways every $r"},
    [EFFECT_DISMISS] = {"sends away every $r"},
};

static const char *const RECIPIENTS[] = {[TO_DEFAULT] = "",
                                         [TO_SELF] = " (self)",
                                         [TO_TARGET] = " (target)",
                                         [TO_ATTACKER] = " (attacker)",
                                         [TO_CELL] = ""};

static const char *const HOOK_LABELS[HOOK_COUNT] = {[HOOK_HIT] = "on a hit",
                                                    [HOOK_HURT] = "when hurt",
                                                    [HOOK_KILL] = "on a kill",
                                                    [HOOK_DEATH] = "on death",
                                                    [HOOK_ROUND] = "each round",
                                                    [HOOK_CAST] = "on a cast",
                                                    [HOOK_MOVE] = "on each step",
                                                    [HOOK_SPAWN] = "on arriving",
                                                    [HOOK_ALERT] = "when roused",
                                                    [HOOK_DODGE] = "on a dodge",
                                                    [HOOK_INTERRUPT] = "on interrupting",
                                                    [HOOK_BROKEN] = "when interrupted",
                                                    [HOOK_SLAM] = "on hitting a wall",
                                                    [HOOK_END] = "when it runs out"};

// What a formula reads, learnt by evaluating it with every name set to `value`.
typedef struct {
    int reads;
    Symbol last;
    bool of_the_moment; // it reads a target, or the damage that set off a hook
} Reading;

typedef struct {
    Reading *reading;
    int value;
} Probe;

static int64_t note_symbol(const void *context, Symbol symbol) {
    const Probe *probe = context;
    probe->reading->reads++;
    probe->reading->last = symbol;
    probe->reading->of_the_moment |= symbol.subject == SUBJECT_TARGET || symbol.kind == SYMBOL_AMOUNT;
    return probe->value;
}

static int probe_formula(const Formula *formula, int value, Reading *reading) {
    *reading = (Reading){0};
    return formula_evaluate(formula, &(FormulaScope){note_symbol, &(Probe){reading, value}}).low;
}

static bool amount_is_known(const Subjects *subjects, const Formula *amount) {
    Reading reading;
    probe_formula(amount, 0, &reading);
    return subjects->target || !reading.of_the_moment;
}

static void add_amount(Line *line, const Subjects *subjects, const Formula *amount, Colour colour) {
    if (amount_is_known(subjects, amount))
        line_add(line, colour, "%s", figure_span(symbols_span(amount, subjects)).text);
    else
        line_add(line, colour, "(%s)", amount->text);
}

static void add_damage(Line *line, const Subjects *subjects, const Effect *effect) {
    const World *world = subjects->world;
    Caster caster = subjects->caster ? *subjects->caster : caster_of(world->content, subjects->user);
    DamageTypeRef type = effect->ref ? effect->ref : caster.weapon_type;
    const DamageTypeDef *def = content_damage_type(world->content, type);
    if (subjects->target && effect->to != TO_SELF) {
        Interval span = symbols_span(&effect->amount, subjects);
        span.low = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.low, 100});
        span.high = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.high, 100});
        line_add(line, def->colour, "%s", figure_span(span).text);
    } else {
        add_amount(line, subjects, &effect->amount, def->colour);
    }
    line_add(line, INK_PLAIN, " ");
    line_add_lower(line, def->colour, def->head.name);
}

static Colour name_colour(const Content *content, DefKind kind, DefRef ref) {
    if (kind != KIND_STATUS)
        return INK_GOLD;
    return content_status(content, ref)->harmful ? INK_BAD : INK_GOOD;
}

static void add_name(Line *line, const Content *content, DefKind kind, DefRef ref) {
    line_add(line, name_colour(content, kind, ref), "%s", content_head(content, kind, ref)->name);
}

static void fill_blank(Line *line, const Subjects *subjects, const Effect *effect, char blank) {
    if (blank == 'a')
        add_amount(line, subjects, &effect->amount, PHRASINGS[effect->kind].colour);
    else if (blank == 's' && symbols_span(&effect->amount, subjects).high != 1)
        line_add(line, INK_PLAIN, "s");
    else if (blank == 't')
        line_add_rounds(line, symbols_value(&effect->amount, subjects));
    else if (blank == 'd')
        add_damage(line, subjects, effect);
    else if (blank == 'r')
        add_name(line, subjects->world->content, effect->ref_kind, effect->ref);
    else if (blank == 'p')
        line_add(line, tooltip_pool_colour(effect->pool), "%s", content_pool_name(effect->pool));
    else if (blank == 'n' && effect->number > 1)
        line_add(line, INK_PLAIN, "%d × ", (int)effect->number);
}

// A test of one status or terrain is put in words; anything else is shown as it was written.
static void add_condition(Line *line, const Content *content, const Formula *condition) {
    Reading reading;
    bool without = probe_formula(condition, 0, &reading) != 0;
    bool with = probe_formula(condition, 1, &reading) != 0;
    bool of_terrain = reading.last.kind == SYMBOL_TERRAIN;
    if (reading.reads != 1 || with == without || (reading.last.kind != SYMBOL_HAS && !of_terrain)) {
        line_add(line, INK_QUIET, " if %s", condition->text);
        return;
    }
    line_add(line, INK_PLAIN, " %s %s%s", with ? "if" : "unless",
             reading.last.subject == SUBJECT_TARGET ? "the target is " : "", of_terrain ? "on " : "");
    add_name(line, content, of_terrain ? KIND_TERRAIN : KIND_STATUS, (DefRef)reading.last.argument);
}

static void add_effect(Line *line, const Subjects *subjects, const Effect *effect) {
    const char *text = PHRASINGS[effect->kind].text;
    if (!text || effect->quiet)
        return;
    line_add_separator(line, ", ");
    if (effect->chance < 100)
        line_add(line, INK_PLAIN, "%d%% chance: ", effect->chance);
    for (const char *blank = strchr(text, '$'); blank; text = blank + 2, blank = strchr(text, '$')) {
        line_add(line, INK_PLAIN, "%.*s", (int)(blank - text), text);
        fill_blank(line, subjects, effect, blank[1]);
    }
    line_add(line, INK_PLAIN, "%s%s", text, RECIPIENTS[effect->to]);
    if (formula_given(&effect->condition))
        add_condition(line, subjects->world->content, &effect->condition);
}

void line_add_effects(Line *line, const Subjects *subjects, EffectList effects) {
    EACH (const Effect, effect, effects)
        add_effect(line, subjects, effect);
}

void line_add_hook(Line *line, const Subjects *subjects, const Traits *traits, Hook hook) {
    bool has_words = false;
    EACH (const Effect, effect, traits->hooks[hook])
        has_words |= PHRASINGS[effect->kind].text != NULL;
    if (!has_words)
        return;
    line_add_separator(line, "; ");
    line_add(line, INK_PLAIN, "%s: ", HOOK_LABELS[hook]);
    line_add_effects(line, subjects, traits->hooks[hook]);
}

static void add_modifiers(Line *line, const Content *content, ModifierList modifiers) {
    EACH (const Modifier, modifier, modifiers) {
        if (modifier->amount == 0)
            continue;
        line_add_separator(line, ", ");
        line_add_modifier(line, content, *modifier);
    }
}

void line_add_traits(Line *line, const Subjects *subjects, const Traits *traits) {
    add_modifiers(line, subjects->world->content, traits->modifiers);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        line_add_hook(line, subjects, traits, hook);
}

static void explain_status(Line *line, const Subjects *subjects, StatusRef status) {
    Line meaning = {0};
    line_add_traits(&meaning, subjects, &content_status(subjects->world->content, status)->traits);
    if (meaning.text[0])
        line_add(line, INK_QUIET, " (%s)", meaning.text);
}

void tooltip_effects(Tooltip *tooltip, const Subjects *subjects, EffectList effects) {
    EACH (const Effect, effect, effects) {
        Line line = {0};
        add_effect(&line, subjects, effect);
        if (effect->kind == EFFECT_STATUS)
            explain_status(&line, subjects, effect->ref);
        tooltip_say(tooltip, &line);
    }
}

void tooltip_traits(Tooltip *tooltip, const Subjects *subjects, const Traits *traits) {
    Line line = {0};
    add_modifiers(&line, subjects->world->content, traits->modifiers);
    tooltip_say(tooltip, &line);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        line = (Line){0};
        line_add_hook(&line, subjects, traits, hook);
        tooltip_say(tooltip, &line);
    }
}
