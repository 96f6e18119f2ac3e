#include "text/tooltips/stats.h"

#include "text/tooltips/perspective.h"

typedef enum { STAT_IN_POINTS, STAT_IN_PERCENT, STAT_IS_TRUTH } StatUnit;

typedef struct {
    Message label;
    StatUnit unit;
    bool less_is_better;
} StatWording;

static const StatWording STAT_WORDINGS[STAT_DISCIPLINE] = {
    [STAT_SPEED] = {MSG_INIT("turn time"), STAT_IN_POINTS, true},
    [STAT_HIT] = {MSG_INIT_C("stat", "hit")},
    [STAT_DEFENSE] = {MSG_INIT("defense")},
    [STAT_P] = {MSG_INIT("physical power")},
    [STAT_M] = {MSG_INIT("magical power")},
    [STAT_SPELLPOWER] = {MSG_INIT("spellpower")},
    [STAT_FOCUS] = {MSG_INIT("focus")},
    [STAT_FATIGUE] = {MSG_INIT("fatigue"), STAT_IN_PERCENT, true},
    [STAT_SIGHT] = {MSG_INIT("sight")},
    [STAT_LEVEL] = {MSG_INIT("level")},
    [STAT_UPKEEP_REFUND] = {MSG_INIT("upkeep refund"), STAT_IN_PERCENT},
    [STAT_CONJURE_HASTE] = {MSG_INIT("wind-up speed"), STAT_IN_PERCENT},
    [STAT_POISE] = {MSG_INIT("poise")},
    [STAT_STEALTH] = {MSG_INIT("stealth")},
    [STAT_STUNNED] = {MSG_INIT("unable to act"), STAT_IS_TRUTH, true},
    [STAT_ROOTED] = {MSG_INIT("unable to move"), STAT_IS_TRUTH, true},
    [STAT_FLYING] = {MSG_INIT("flying"), STAT_IS_TRUTH},
    [STAT_STEADY] = {MSG_INIT("immovable"), STAT_IS_TRUTH},
    [STAT_INVISIBLE] = {MSG_INIT("unseen from afar"), STAT_IS_TRUTH},
    [STAT_AFRAID] = {MSG_INIT("fleeing"), STAT_IS_TRUTH, true},
    [STAT_CONFUSED] = {MSG_INIT("stumbling"), STAT_IS_TRUTH, true},
    [STAT_SILENCED] = {MSG_INIT("unable to cast spells"), STAT_IS_TRUTH, true},
    [STAT_REFLECT] = {MSG_INIT("reflecting missiles"), STAT_IS_TRUTH},
    [STAT_ARMOUR] = {MSG_INIT("damage reduction")},
    [STAT_DAMAGE_DEALT] = {MSG_INIT("damage dealt"), STAT_IN_PERCENT},
    [STAT_DAMAGE_TAKEN] = {MSG_INIT("damage taken"), STAT_IN_PERCENT, true},
    [STAT_STEP_TIME] = {MSG_INIT("time a step takes"), STAT_IN_PERCENT, true},
};

static const Message MEANINGS[STAT_DISCIPLINE] = {
    [STAT_SPEED] = MSG_INIT("How long each of your actions takes, so a lower number is faster. At 5, which "
                            "most creatures have, a step takes one round."),
    [STAT_HIT] = MSG_INIT("The higher it is against a target's defense, the more of your weapon attacks "
                          "land. If they are equal, half do."),
    [STAT_DEFENSE] =
        MSG_INIT("Dodges weapon attacks. With as much defense as a foe has hit, half of its blows miss."),
    [STAT_P] = MSG_INIT("The strength of blows, arrows and most talents."),
    [STAT_M] = MSG_INIT("The strength of staffs and wands, and of many spells."),
    [STAT_SPELLPOWER] = MSG_INIT("Adds to most spells."),
    [STAT_FOCUS] = MSG_INIT("Taken off the percent chance that damage breaks your wind-up."),
    [STAT_FATIGUE] = MSG_INIT("Raises every cost. Armour and sustained powers bring it."),
    [STAT_SIGHT] = MSG_INIT("Cells added to how far you see."),
    [STAT_UPKEEP_REFUND] = MSG_INIT("Added to what comes back when you end a sustained power."),
    [STAT_CONJURE_HASTE] = MSG_INIT("Shortens every wind-up."),
    [STAT_POISE] = MSG_INIT("Lets your wind-ups withstand stronger interrupts."),
    [STAT_STEALTH] = MSG_INIT("Cells taken off the distance at which foes notice you."),
    [STAT_ARMOUR] = MSG_INIT("Taken off every hit that you suffer, though at least 1 damage gets through."),
};

static Message pool_stat_meaning(const ResourceDef *def, Stat stat) {
    if (stat < STAT_REGEN_HP)
        return *def->head.description ? msg_data(def->head.description) : (Message){0};
    if (stat >= STAT_COST_HEALTH || def->pauses == PAUSES_NEVER)
        return (Message){0};
    return def->pauses == PAUSES_HUNTED ? MSG("You regain none while a foe is hunting you.")
                                        : MSG("You regain none while you run away.");
}

Message stat_meaning(const Content *content, Stat stat) {
    if (stat < STAT_SPEED)
        return pool_stat_meaning(content_pool(content, stat_pool(stat)), stat);
    if (stat < STAT_AFFINITY)
        return stat < STAT_DISCIPLINE ? MEANINGS[stat] : (Message){0};
    return stat < STAT_RESIST ? MSG("Shortens the wind-ups of this school.")
                              : MSG("The share of this damage that you shrug off.");
}

static StatWording wording_of(Stat stat) {
    if (stat >= STAT_COST_HEALTH && stat < STAT_SPEED)
        return (StatWording){.unit = STAT_IN_PERCENT, .less_is_better = true};
    if (stat < STAT_DISCIPLINE)
        return STAT_WORDINGS[stat];
    return (StatWording){.unit = stat < STAT_AFFINITY ? STAT_IN_POINTS : STAT_IN_PERCENT};
}

Message stat_name(Arena *arena, const Content *content, Stat stat) {
    if (stat >= STAT_RESIST)
        return MSG_IN(arena, "{type:lower} resistance",
                      msg_data(content_damage_type(content, (int)stat - STAT_RESIST + 1)->head.name));
    if (stat >= STAT_AFFINITY)
        return MSG_IN(arena, "{school:lower} wind-up speed",
                      msg_data(content_school(content, (int)stat - STAT_AFFINITY + 1)->head.name));
    if (stat >= STAT_DISCIPLINE)
        return msg_data(content_discipline(content, (int)stat - STAT_DISCIPLINE + 1)->head.name);
    if (stat >= STAT_SPEED)
        return STAT_WORDINGS[stat].label;
    Message pool = msg_ink(0, msg_pool(content, stat_pool(stat)));
    if (stat >= STAT_COST_HEALTH)
        return MSG_IN(arena, "{pool} costs", pool);
    return stat >= STAT_REGEN_HP ? MSG_IN(arena, "{pool} a round", pool) : pool;
}

Message stat_title(Arena *arena, const Content *content, Stat stat) {
    return MSG_IN(arena, "{name:capital}", stat_name(arena, content, stat));
}

bool stat_is_truth(Stat stat) {
    return wording_of(stat).unit == STAT_IS_TRUTH;
}

StatView stat_view_begin(Stat stat) {
    return (StatView){stat, .in_percent = wording_of(stat).unit == STAT_IN_PERCENT,
                      .less_is_better = wording_of(stat).less_is_better};
}

static Colour change_colour(Modifier modifier) {
    return (modifier.amount > 0) != wording_of(modifier.stat).less_is_better ? INK_GOOD : INK_BAD;
}

Message stat_figure(Arena *arena, Stat stat, Message number) {
    return wording_of(stat).unit == STAT_IN_PERCENT ? msg_percent(arena, number) : number;
}

Message modifier_figure(Arena *arena, Modifier modifier) {
    return stat_figure(arena, modifier.stat, msg_ink(change_colour(modifier), msg_signed(modifier.amount)));
}

// The changes that a signed number would not make clear. Empty for the rest.
static Message special_words(Arena *arena, Modifier modifier) {
    StatWording wording = wording_of(modifier.stat);
    Message size = msg_int(abs(modifier.amount));
    bool rises = modifier.amount > 0;
    if (wording.unit == STAT_IS_TRUTH)
        return rises ? wording.label : MSG_IN(arena, "no longer {state}", wording.label);
    if (modifier.stat == STAT_SPEED)
        return rises ? MSG_IN(arena, "+{points} turn time (slower)", size)
                     : MSG_IN(arena, "-{points} turn time (faster)", size);
    if (modifier.stat == STAT_DAMAGE_TAKEN && modifier.amount <= -100)
        return MSG("no damage taken");
    if (modifier.stat == STAT_DAMAGE_TAKEN)
        return rises ? MSG_IN(arena, "{percent}% more damage taken", size)
                     : MSG_IN(arena, "{percent}% less damage taken", size);
    if (modifier.stat == STAT_STEP_TIME)
        return rises ? MSG_IN(arena, "steps take {percent}% more time", size)
                     : MSG_IN(arena, "steps take {percent}% less time", size);
    if (modifier.stat == STAT_DAMAGE_DEALT)
        return rises ? MSG_IN(arena, "{percent}% more damage dealt", size)
                     : MSG_IN(arena, "{percent}% less damage dealt", size);
    return (Message){0};
}

Message modifier_words(Arena *arena, const Content *content, Modifier modifier) {
    if (modifier.varying) // with nobody to ask about, the formula is all that can be said
        return MSG_IN(arena, "{stat} changes by {amount}", stat_name(arena, content, modifier.stat),
                      msg_verbatim(modifier.varying->formula.text));
    if (!modifier.amount)
        return (Message){0};
    Message special = special_words(arena, modifier);
    if (!message_is_empty(special))
        return msg_ink(change_colour(modifier), special);
    // Translators: "+3 defense"
    return MSG_IN(arena, "{change} {stat}", modifier_figure(arena, modifier),
                  stat_name(arena, content, modifier.stat));
}

Message modifiers_words(Arena *arena, const Content *content, ModifierList modifiers) {
    Message list = {0};
    EACH (const Modifier, modifier, modifiers)
        list = list_with(arena, list, modifier_words(arena, content, *modifier));
    return list;
}
