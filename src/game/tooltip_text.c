#include "game/tooltip_text.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
    [STAT_SPEED] = {"speed (less is faster)", STAT_IN_POINTS, true},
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

Figure figure_whole(int number) {
    return figure_span((Interval){number, number});
}

Figure figure_percent(int number) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%d%%", number);
    return figure;
}

Figure figure_span(Interval span) {
    Figure figure;
    int length = snprintf(figure.text, sizeof figure.text, "%d", span.low);
    if (span.high != span.low)
        snprintf(figure.text + length, sizeof figure.text - (size_t)length, "–%d", span.high);
    return figure;
}

Figure figure_share(int part, int whole) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%d/%d", part, whole);
    return figure;
}

Figure figure_rounds(Tick ticks) {
    int tenths = int_divide_up(int_max(ticks, 0), ROUND_TICKS / 10);
    Figure figure = figure_whole(tenths / 10);
    if (tenths % 10)
        snprintf(figure.text, sizeof figure.text, "%d.%d", tenths / 10, tenths % 10);
    return figure;
}

Colour tooltip_pool_colour(Pool pool) {
    static const Colour colours[POOL_COUNT] = {INK_BAD, INK_MANA, INK_GOOD};
    return colours[pool];
}

static void capitalise(char *text) {
    if (*text >= 'a' && *text <= 'z')
        *text = (char)(*text - 'a' + 'A');
}

void tooltip_begin(Tooltip *tooltip, const DefHead *head, SpriteRef icon, const char *first_word,
                   const char *second_word) {
    *tooltip = (Tooltip){.title_colour = INK_GOLD, .icon = icon, .description = head->description};
    snprintf(tooltip->title, sizeof tooltip->title, "%.*s", SPAN_SHOWN(span_of(head->name)));
    snprintf(tooltip->subtitle, sizeof tooltip->subtitle, "%.*s%s%.*s", SPAN_SHOWN(span_of(first_word)),
             *first_word && *second_word ? " " : "", SPAN_SHOWN(span_of(second_word)));
    capitalise(tooltip->subtitle);
}

bool tooltip_fact(Tooltip *tooltip, const char *label, Figure value, Colour colour) {
    if (tooltip->facts.count == TOOLTIP_FACTS)
        return false;
    TooltipFact *fact = &tooltip->facts.items[tooltip->facts.count++];
    memcpy(fact->value, value.text, sizeof fact->value);
    snprintf(fact->label, sizeof fact->label, "%s", label);
    capitalise(fact->label);
    fact->colour = colour;
    return true;
}

void tooltip_say(Tooltip *tooltip, const Line *line) {
    int length = (int)strlen(line->text);
    if (length == 0)
        return;
    if (tooltip->lines.count == TOOLTIP_LINES) {
        tooltip->lines.items[TOOLTIP_LINES - 1] = (Line){"And more."};
        return;
    }
    Line *sentence = &tooltip->lines.items[tooltip->lines.count++];
    *sentence = *line;
    capitalise(sentence->text);
    bool one_colour =
        line->spans.count == 1 && line->spans.items[0].end - line->spans.items[0].start == length;
    if (!strchr(".!?", line->text[length - 1]))
        line_add(sentence, one_colour ? line->spans.items[0].colour : INK_PLAIN, ".");
}

void tooltip_note(Tooltip *tooltip, Colour colour, const char *format, ...) {
    char text[2 * LINE_BYTES]; // longer than a line, so that line_add does the cutting
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Line line = {0};
    line_add(&line, colour, "%s", text);
    tooltip_say(tooltip, &line);
}

void line_add_separator(Line *line, const char *separator) {
    size_t length = strlen(line->text);
    if (length > 0 && line->text[length - 1] != ' ')
        line_add(line, INK_PLAIN, "%s", separator);
}

void line_add_lower(Line *line, Colour colour, const char *text) {
    char *start = line->text + strlen(line->text);
    line_add(line, colour, "%s", text);
    for (; *start; start++)
        *start = char_lower(*start);
}

void line_add_rounds(Line *line, Tick ticks) {
    Figure rounds = figure_rounds(ticks);
    line_add(line, INK_PLAIN, "%s round%s", rounds.text, strcmp(rounds.text, "1") == 0 ? "" : "s");
}

static StatWording wording_of(Stat stat) {
    if (stat < STAT_DISCIPLINE)
        return STAT_WORDINGS[stat];
    if (stat < STAT_AFFINITY)
        return (StatWording){""};
    return (StatWording){stat < STAT_RESIST ? " affinity" : " resistance", STAT_IN_PERCENT};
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

void line_add_modifier(Line *line, const Content *content, Modifier modifier) {
    StatWording wording = wording_of(modifier.stat);
    if (wording.unit == STAT_IS_TRUTH) {
        line_add(line, change_colour(modifier), "%s%s", modifier.amount > 0 ? "" : "no longer ",
                 wording.label);
        return;
    }
    line_add_change(line, modifier);
    line_add(line, INK_PLAIN, " ");
    line_add_lower(line, INK_PLAIN, family_name(content, modifier.stat));
    line_add(line, INK_PLAIN, "%s", wording.label);
}
