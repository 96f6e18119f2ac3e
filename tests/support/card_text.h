// Cards as plain English, for tests to read.
#pragma once

#include "text/tooltips/cards.h"

// The title, the subtitle, a line "Label=value" for each fact, and then the lines, each ending in a newline.
typedef struct {
    char text[8192];
} CardText;

// These release the card.
CardText card_text(Card card);
// Fails, showing the card, unless a line of it is exactly `line`.
void card_expect_line(Card card, const char *line);
