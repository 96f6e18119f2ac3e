#include "game/tooltip_effects.h"

#include "rules/combat.h"

#include <string.h>

// $a is the amount, $s the "s" of its plural, $t the amount as a time, $d as damage, $y the damage's type, $r
// the record named, $p the pool and $n a count above one. A recipient that is named is $o, "to" it $v, "on"
// it $w, "from" it $f, and where it stands $l. $m, $j and $c are the wordings of a spawn, a teleport and a
// recharge.
static const struct {
    const char *text;
    Colour colour;
    const char *open; // for an amount that is words, not a number
} PHRASINGS[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = {"$d damage$v", 0, "$y damage$v equal to $a"},
    [EFFECT_HEAL] = {"heals$o $a", INK_GOOD, "heals$o for $a"},
    [EFFECT_MEND] = {"mends $a wound$s", INK_GOOD, "mends wounds equal to $a"},
    [EFFECT_RESTORE] = {"restores $a $p$v", INK_GOOD, "restores $p$v equal to $a"},
    [EFFECT_DRAIN] = {"drains $a $p$f", INK_BAD, "drains $p$f equal to $a"},
    [EFFECT_STATUS] = {"$r$w for $a round$s", INK_PLAIN},
    [EFFECT_CURE] = {"ends $r$w"},
    [EFFECT_SPAWN] = {"$m $n$r$l"},
    [EFFECT_PUSH] = {"pushes$o $a cell$s", INK_GOLD},
    [EFFECT_PULL] = {"pulls$o $a cell$s", INK_GOLD},
    [EFFECT_TELEPORT] = {"teleports$o$j"},
    [EFFECT_TERRAIN] = {"leaves $r$l"},
    [EFFECT_SIEGE] = {"breaks walls"},
    [EFFECT_REVEAL] = {"maps $a cell$s around", INK_GOLD},
    [EFFECT_DELAY] = {"delays$o by $t"},
    [EFFECT_HASTEN] = {"hastens$o by $t"},
    [EFFECT_POWER] = {"sets off $r$w"},
    [EFFECT_ECHO] = {"answers with the last power that the target cast"},
    [EFFECT_BARRIER] = {"a barrier$w that absorbs $a", INK_GOOD},
    [EFFECT_RECHARGE] = {"$c"},
    [EFFECT_CLEANSE] = {"ends every debuff$w"},
    [EFFECT_DISPEL] = {"ends buffs and sustained powers$w"},
    [EFFECT_SLAY] = {"kills$o"},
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
                                                    [HOOK_SEAL] = "as the fight begins",
                                                    [HOOK_END] = "when it runs out"};

typedef struct {
    Line *line;
    const Voice *voice;
    const Effect *effect;
    Amount amount;
} Wording;

static void add_damage(Wording *wording, bool with_amount) {
    const Subjects *subjects = &wording->voice->subjects;
    const World *world = subjects->world;
    Caster caster = subjects->caster ? *subjects->caster : caster_of(world->content, subjects->user);
    DamageTypeRef type = caster_damage_type(&caster, wording->effect);
    const DamageTypeDef *def = content_damage_type(world->content, type);
    Interval span = wording->amount.known;
    if (subjects->target && wording->effect->to != TO_SELF) {
        span.low = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.low, 100});
        span.high = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.high, 100});
    }
    if (with_amount)
        line_add(wording->line, def->colour, "%s ", figure_span(span).text);
    line_add_lower(wording->line, def->colour, def->head.name);
}

static void add_recipient(Wording *wording, char blank) {
    static const char blanks[] = "ovwfl";
    static const char *const leads[] = {"", " to", " on", " from", " where"};
    Recipient to = wording->effect->to;
    if (to == TO_DEFAULT && blank == 'o' && wording->voice->of_hook &&
        voice_is_you(wording->voice, SUBJECT_USER))
        to = TO_SELF;
    if (to == TO_DEFAULT || to == TO_CELL)
        return;
    const char *who = to == TO_ATTACKER
                          ? "the attacker"
                          : voice_name(wording->voice, to == TO_SELF ? SUBJECT_USER : SUBJECT_TARGET);
    line_add(wording->line, INK_PLAIN, "%s %s", leads[strchr(blanks, blank) - blanks],
             strcmp(who, "it") == 0 && blank != 'l' ? "itself" : who);
    if (blank == 'l')
        line_add(wording->line, INK_PLAIN, strcmp(who, "you") == 0 ? " stand" : " stands");
}

static void add_recharge(Wording *wording) {
    int rounds = wording->amount.known.low;
    bool own = wording->effect->to == TO_SELF && voice_is_you(wording->voice, SUBJECT_USER);
    line_add(wording->line, INK_PLAIN, "%s %scooldowns by ", rounds < 0 ? "lengthens" : "shortens",
             own ? "your " : "");
    line_add_rounds(wording->line, abs(rounds) * ROUND_TICKS);
}

static void fill_blank(Wording *wording, char blank) {
    Line *line = wording->line;
    const Effect *effect = wording->effect;
    const Content *content = wording->voice->subjects.world->content;
    int most = wording->amount.known.high;
    if (strchr("ovwfl", blank))
        add_recipient(wording, blank);
    else if (blank == 'a')
        line_add_amount(line, wording->voice, &wording->amount,
                        PHRASINGS[effect->kind].colour ? PHRASINGS[effect->kind].colour : INK_GOLD);
    else if (blank == 's' && most != 1)
        line_add(line, INK_PLAIN, "s");
    else if (blank == 't')
        line_add_rounds(line, most);
    else if (blank == 'd' || blank == 'y')
        add_damage(wording, blank == 'd');
    else if (blank == 'r')
        line_add_record(line, content, effect->ref_kind, effect->ref);
    else if (blank == 'p')
        line_add(line, tooltip_pool_colour(effect->pool), "%s", content_pool_name(effect->pool));
    else if (blank == 'n' && effect->number > 1)
        line_add(line, INK_PLAIN, "%d × ", (int)effect->number);
    else if (blank == 'm')
        line_add(line, INK_PLAIN, effect->ref_kind == KIND_MONSTER ? "summons" : "creates");
    else if (blank == 'j')
        line_add(line, INK_PLAIN, most ? " up to %d cells at random" : " to the aimed cell", most);
    else if (blank == 'c')
        add_recharge(wording);
}

// An author's own words have only the one blank, so that no other `$` in them means anything.
static void fill_in(Wording *wording, const char *text, bool authored) {
    const char *mark = authored ? "$a" : "$";
    for (const char *blank = strstr(text, mark); blank; text = blank + 2, blank = strstr(text, mark)) {
        line_add(wording->line, INK_PLAIN, "%.*s", (int)(blank - text), text);
        fill_blank(wording, blank[1]);
    }
    line_add(wording->line, INK_PLAIN, "%s", text);
}

bool effect_has_words(const Effect *effect) {
    return !effect->quiet && (PHRASINGS[effect->kind].text || effect->says[0]);
}

bool traits_have_hooks(const Traits *traits) {
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        EACH (const Effect, effect, traits->hooks[hook])
            if (effect_has_words(effect))
                return true;
    return false;
}

void line_add_modifiers(Line *line, const Content *content, ModifierList modifiers) {
    EACH (const Modifier, modifier, modifiers) {
        if (modifier->amount == 0)
            continue;
        line_add_separator(line, ", ");
        line_add_modifier(line, content, *modifier);
    }
}

static void explain_status(Line *line, const Content *content, StatusRef status) {
    const Traits *traits = &content_status(content, status)->traits;
    Line meaning = {0};
    line_add_modifiers(&meaning, content, traits->modifiers);
    if (meaning.text[0] && !traits_have_hooks(traits))
        line_add(line, INK_QUIET, " (%s)", meaning.text);
}

void line_add_effect(Line *line, const Voice *voice, const Effect *effect) {
    if (!effect_has_words(effect))
        return;
    Wording wording = {line, voice, effect, amount_of(voice, &effect->amount)};
    line_add_separator(line, ", ");
    if (effect->says[0]) {
        fill_in(&wording, effect->says, true);
        return;
    }
    if (effect->chance < 100)
        line_add(line, INK_PLAIN, "%d%% chance: ", effect->chance);
    const char *open = PHRASINGS[effect->kind].open;
    fill_in(&wording, open && amount_is_open(&wording.amount) ? open : PHRASINGS[effect->kind].text, false);
    line_add_amount_rest(line, voice, &wording.amount);
    if (effect->kind == EFFECT_STATUS && voice->explains)
        explain_status(line, voice->subjects.world->content, effect->ref);
    if (formula_given(&effect->condition))
        line_add_condition(line, voice, &effect->condition);
}

void line_add_effects(Line *line, const Subjects *subjects, EffectList effects) {
    EACH (const Effect, effect, effects)
        line_add_effect(line, &(Voice){*subjects}, effect);
}

const char *hook_label(const Traits *traits, Hook hook) {
    EACH (const Effect, effect, traits->hooks[hook])
        if (effect_has_words(effect))
            return HOOK_LABELS[hook];
    return NULL;
}

void line_add_traits(Line *line, const Subjects *subjects, const Traits *traits) {
    line_add_modifiers(line, subjects->world->content, traits->modifiers);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        if (!hook_label(traits, hook))
            continue;
        line_add_separator(line, "; ");
        line_add(line, INK_PLAIN, "%s: ", hook_label(traits, hook));
        line_add_effects(line, subjects, traits->hooks[hook]);
    }
}

// The unconditional effect that a conditional one adds to; NULL if there is none.
static const Effect *base_of(EffectList effects, const Effect *bonus) {
    EACH (const Effect, effect, effects)
        if (formula_given(&bonus->condition) && !formula_given(&effect->condition) &&
            effect->kind == bonus->kind && effect->ref == bonus->ref && effect->to == bonus->to &&
            effect_has_words(effect) && effect_has_words(bonus))
            return effect;
    return NULL;
}

static void say_effect(Tooltip *tooltip, const Subjects *subjects, Line line, const Effect *effect) {
    line_add_effect(&line, &(Voice){*subjects, .explains = true}, effect);
    tooltip_say(tooltip, &line);
}

void tooltip_effects(Tooltip *tooltip, const Subjects *subjects, EffectList effects) {
    EACH (const Effect, effect, effects) {
        if (!base_of(effects, effect))
            say_effect(tooltip, subjects, (Line){0}, effect);
        EACH (const Effect, bonus, effects)
            if (base_of(effects, bonus) == effect)
                say_effect(tooltip, subjects, (Line){"Also "}, bonus);
    }
}

// Plain effects share a line while it is short. One with a chance or a condition has a line to itself.
static void say_hook(Tooltip *tooltip, const Subjects *subjects, EffectList effects, Hook hook) {
    enum { SHORT_LINE = 60 };
    Line line = {0};
    bool joinable = false;
    EACH (const Effect, effect, effects) {
        bool plain = effect->chance == 100 && !formula_given(&effect->condition);
        if (!effect_has_words(effect))
            continue;
        if (!joinable || !plain) {
            tooltip_say(tooltip, &line);
            line = (Line){0};
            line_add(&line, INK_PLAIN, "%s: ", HOOK_LABELS[hook]);
        }
        line_add_effect(&line, &(Voice){*subjects, .explains = true, .of_hook = true}, effect);
        joinable = plain && strlen(line.text) < SHORT_LINE;
    }
    tooltip_say(tooltip, &line);
}

void tooltip_traits(Tooltip *tooltip, const Subjects *subjects, const Traits *traits) {
    Line line = {0};
    line_add_modifiers(&line, subjects->world->content, traits->modifiers);
    tooltip_say(tooltip, &line);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        say_hook(tooltip, subjects, traits->hooks[hook], hook);
}
