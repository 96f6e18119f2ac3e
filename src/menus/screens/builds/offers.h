// A row of cards to choose one from, as a tome and a boon lay them out.
#pragma once

#include "menus/core/tooltip.h"

typedef struct {
    Card card;
    Message caption; // under its crest
    Intent take;
    GlyphRef glyph; // if not 0, the powers that it fits are shown under the card
} OfferedCard;

typedef struct {
    const char *heading, *advice;
    OfferedCard *cards;
    int count;
    const char *later;    // on the button that leaves
    Intent leave, refuse; // `refuse` has no button if it is INTENT_NONE
    bool may_redraw;
} OfferRow;

// Draws it, and frees its cards.
void offers_draw(Ui *ui, const OfferRow *row);
