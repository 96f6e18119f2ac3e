// Stats in words.
#include "game/tooltip_text.h"

#include <stdio.h>

typedef enum { STAT_IN_POINTS, STAT_IN_PERCENT, STAT_IS_TRUTH } StatUnit;

typedef struct {
    const char *label;
    StatUnit unit;
    bool less_is_better;
} StatWording;

static const StatWording STAT_WORDINGS[STAT_DISCIPLINE] = {
    [STAT_MAX_HP] = {"health"},
    [STAT_MAX_MANA] = {"mana"},
    [STAT_MAX_STAMINA] = {"stamina"},
    [STAT_REGEN_HP] = {"health a round"},
    [STAT_REGEN_MANA] = {"mana a round"},
    [STAT_REGEN_STAMINA] = {"stamina a round"},
    [STAT_COST_HEALTH] = {"health costs", STAT_IN_PERCENT, true},
    [STAT_COST_MANA] = {"mana costs", STAT_IN_PERCENT, true},
    [STAT_COST_STAMINA] = {"stamina costs", STAT_IN_PERCENT, true},
    [STAT_SPEED] = {"speed", STAT_IN_POINTS, true},
    [STAT_HIT] = {"hit"},
    [STAT_DEFENSE] = {"defense"},
    [STAT_P] = {"physical power"},
    [STAT_M] = {"magical power"},
    [STAT_SPELLPOWER] = {"spellpower"},
    [STAT_FOCUS] = {"focus"},
    [STAT_FATIGUE] = {"fatigue", STAT_IN_PERCENT, true},
    [STAT_SIGHT] = {"sight"},
    [STAT_LEVEL] = {"level"},
    [STAT_UPKEEP_REFUND] = {"upkeep refund", STAT_IN_PERCENT},
    [STAT_CONJURE_HASTE] = {"conjuring speed", STAT_IN_PERCENT},
    [STAT_POISE] = {"poise"},
    [STAT_STEALTH] = {"stealth"},
    [STAT_STUNNED] = {"unable to act", STAT_IS_TRUTH, true},
    [STAT_ROOTED] = {"unable to move", STAT_IS_TRUTH, true},
    [STAT_FLYING] = {"flying", STAT_IS_TRUTH},
    [STAT_STEADY] = {"immovable", STAT_IS_TRUTH},
    [STAT_INVISIBLE] = {"unseen from afar", STAT_IS_TRUTH},
    [STAT_AFRAID] = {"fleeing", STAT_IS_TRUTH, true},
    [STAT_CONFUSED] = {"stumbling", STAT_IS_TRUTH, true},
    [STAT_SILENCED] = {"unable to cast spells", STAT_IS_TRUTH, true},
    [STAT_REFLECT] = {"reflecting missiles", STAT_IS_TRUTH},
    [STAT_ARMOUR] = {"armour"},
    [STAT_DAMAGE_DEALT] = {"damage dealt", STAT_IN_PERCENT},
    [STAT_DAMAGE_TAKEN] = {"damage taken", STAT_IN_PERCENT, true},
};

static const char *const MEANINGS[STAT_DISCIPLINE] = {
    [STAT_MAX_HP] = "Part of all damage stays as a wound, which resting does not cure.",
    [STAT_MAX_MANA] = "Pays for spells. Sustained powers hold some of it back.",
    [STAT_MAX_STAMINA] = "Pays for talents. Sustained powers hold some of it back.",
    [STAT_REGEN_HP] = "Not while you are hunted.",
    [STAT_REGEN_MANA] = "Not while you run away.",
    [STAT_SPEED] = "Multiplies the time that every action takes, so less is faster. Most creatures have 5.",
    [STAT_HIT] = "A weapon attack lands hit times in hit + the target's defense.",
    [STAT_DEFENSE] = "Dodges weapon attacks. With as much defense as a foe has hit, half of its blows miss.",
    [STAT_P] = "The strength of blows, arrows and most talents.",
    [STAT_M] = "The strength of staffs and wands, and of many spells.",
    [STAT_SPELLPOWER] = "Adds to most spells.",
    [STAT_FOCUS] = "Taken off the percent chance that damage breaks your wind-up.",
    [STAT_FATIGUE] = "Raises every cost. Armour and sustained powers bring it.",
    [STAT_SIGHT] = "Cells added to how far you see.",
    [STAT_UPKEEP_REFUND] = "Added to what comes back when you end a sustained power.",
    [STAT_CONJURE_HASTE] = "Shortens every wind-up.",
    [STAT_POISE] = "Lets your wind-ups withstand stronger interrupts.",
    [STAT_STEALTH] = "Cells taken off the distance at which foes notice you.",
    [STAT_ARMOUR] = "Taken off each damage that you suffer, down to 1.",
};

const char *stat_meaning(Stat stat) {
    if (stat < STAT_DISCIPLINE)
        return MEANINGS[stat] ? MEANINGS[stat] : "";
    if (stat < STAT_AFFINITY)
        return "";
    return stat < STAT_RESIST ? "Shortens the wind-ups of this school."
                              : "The share of this damage that you shrug off.";
}

static StatWording wording_of(Stat stat) {
    if (stat < STAT_DISCIPLINE)
        return STAT_WORDINGS[stat];
    if (stat < STAT_AFFINITY)
        return (StatWording){""};
    return (StatWording){stat < STAT_RESIST ? " conjuring speed" : " resistance", STAT_IN_PERCENT};
}

// The record that one of the stats named by data belongs to.
static const char *family_name(const Content *content, Stat stat) {
    if (stat >= STAT_RESIST)
        return content_damage_type(content, (int)stat - STAT_RESIST + 1)->head.name;
    if (stat >= STAT_AFFINITY)
        return content_school(content, (int)stat - STAT_AFFINITY + 1)->head.name;
    return stat >= STAT_DISCIPLINE ? content_discipline(content, (int)stat - STAT_DISCIPLINE + 1)->head.name
                                   : "";
}

static Colour change_colour(Modifier modifier) {
    return (modifier.amount > 0) != wording_of(modifier.stat).less_is_better ? INK_GOOD : INK_BAD;
}

void line_add_change(Line *line, Modifier modifier) {
    line_add(line, change_colour(modifier), "%+d%s", modifier.amount,
             wording_of(modifier.stat).unit == STAT_IN_PERCENT ? "%" : "");
}

void line_add_stat(Line *line, const Content *content, Stat stat) {
    line_add_lower(line, INK_PLAIN, family_name(content, stat));
    line_add(line, INK_PLAIN, "%s", wording_of(stat).label);
}

bool stat_is_truth(Stat stat) {
    return wording_of(stat).unit == STAT_IS_TRUTH;
}

StatView stat_view_begin(const Content *content, Stat stat) {
    StatView view = {stat, .in_percent = wording_of(stat).unit == STAT_IN_PERCENT,
                     .less_is_better = wording_of(stat).less_is_better};
    Line name = {0};
    line_add_stat(&name, content, stat);
    snprintf(view.name, sizeof view.name, "%.*s", (int)sizeof view.name - 1, name.text);
    tooltip_capitalise(view.name);
    return view;
}

void line_add_modifier(Line *line, const Content *content, Modifier modifier) {
    StatWording wording = wording_of(modifier.stat);
    if (wording.unit == STAT_IS_TRUTH) {
        line_add(line, change_colour(modifier), "%s%s", modifier.amount > 0 ? "" : "no longer ",
                 wording.label);
        return;
    }
    if (modifier.stat == STAT_SPEED) {
        line_add(line, change_colour(modifier), "%s by %d", modifier.amount > 0 ? "slower" : "faster",
                 abs(modifier.amount));
        return;
    }
    if (modifier.stat == STAT_DAMAGE_TAKEN && modifier.amount <= -100) {
        line_add(line, INK_GOOD, "takes no damage");
        return;
    }
    line_add_change(line, modifier);
    line_add(line, INK_PLAIN, " ");
    line_add_stat(line, content, modifier.stat);
}
