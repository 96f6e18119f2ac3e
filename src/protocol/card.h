// A card tells the player about one thing: a power, an item, a creature. text/tooltips/cards.h makes them.
#pragma once

#include "protocol/message.h"

enum { CARD_FACTS = 4 };

// A figure at the head of a card.
typedef struct {
    Message label, value;
} CardFact;

typedef struct {
    Message text;
    bool is_aside; // a gloss or a timing, which a brief card leaves out
} CardLine;

// Zeroed is empty. It owns all its messages, so release it with card_free.
typedef struct {
    Arena arena;
    Message title, subtitle, description;
    SpriteRef icon;
    SpriteRef portrait;     // if set, shown in place of the icon where there is room
    bool description_leads; // it says what the thing does, and the lines give the details
    struct {
        CardFact items[CARD_FACTS];
        int count;
    } facts;
    VEC(CardLine) lines;
} Card;

// With the record's name and description.
Card card_new(const DefHead *head, SpriteRef icon, Message subtitle);
void card_free(Card *card);

// These copy their messages. An empty line is left out.
void card_say(Card *card, Message sentence);
void card_aside(Card *card, Message sentence);
// A fact that finds no room becomes a line.
void card_fact(Card *card, Message label, Message value);

bool card_has_line(const Card *card, Message sentence);
