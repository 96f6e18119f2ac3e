// The pieces that every tooltip is written with.
#pragma once

#include "base/formula.h"
#include "protocol/views.h"

typedef struct {
    char text[sizeof(TooltipFact){0}.value];
} Figure;

Figure figure_whole(int number);
Figure figure_percent(int number);
Figure figure_span(Interval span);        // "7" or "5–9"
Figure figure_share(int part, int whole); // "12/20"
Figure figure_rounds(Tick ticks);         // to a tenth: "2" or "1.4"

Colour tooltip_pool_colour(Pool pool);

// Empties the tooltip and fills in its heading. The subtitle is its words joined, leaving out empty ones.
void tooltip_begin(Tooltip *tooltip, const DefHead *head, SpriteRef icon, const char *first_word,
                   const char *second_word);
// Returns false if there is no room for it.
bool tooltip_fact(Tooltip *tooltip, const char *label, Figure value, Colour colour);
// Adds the line as a sentence, with a capital and a full stop, unless it is empty.
void tooltip_say(Tooltip *tooltip, const Line *line);
// The same for a gloss or a timing, which a brief card leaves out.
void tooltip_aside(Tooltip *tooltip, const Line *line);
// As tooltip_say, in one colour.
__attribute__((format(printf, 3, 4))) void tooltip_note(Tooltip *tooltip, Colour colour, const char *format,
                                                        ...);
// What an interrupt of that level breaks; nothing for 0.
void tooltip_interrupt(Tooltip *tooltip, int level);

// These append to a line. A separator is left out at the start and after a label's colon.
void line_add_separator(Line *line, const char *separator);
void line_add_lower(Line *line, Colour colour, const char *text);
void line_add_rounds(Line *line, Tick ticks); // "1 round", "1.4 rounds"
// "+3 defense", green if that is for the better.
void line_add_modifier(Line *line, const Content *content, Modifier modifier);
// Just the "+3", or "-20%".
void line_add_change(Line *line, Modifier modifier);
void line_add_stat(Line *line, const Content *content, Stat stat); // "fire resistance"

void tooltip_capitalise(char *text);
bool stat_is_truth(Stat stat);       // it is on or off, like flying
const char *stat_meaning(Stat stat); // may be empty
// With its name and unit, and no numbers yet.
StatView stat_view_begin(const Content *content, Stat stat);
