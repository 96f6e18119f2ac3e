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

// How gear compares with what is worn.
typedef enum { TREND_SAME, TREND_BETTER, TREND_WORSE } Trend;

// A row of a card's table.
typedef struct {
    Message label, own;
    Message worn; // empty unless the card has a rival
    Trend trend;
} CardRow;

// Zeroed is empty. It owns all its messages, so release it with card_free.
typedef struct {
    Arena arena;
    Message title, subtitle, description;
    Message rival; // the worn item that its rows compare it with
    Place place;   // of its record; no file if it has none
    SpriteRef icon;
    SpriteRef portrait;     // if set, shown in place of the icon where there is room
    bool description_leads; // it says what the thing does, and the lines give the details
    struct {
        CardFact items[CARD_FACTS];
        int count;
    } facts;
    VEC(CardRow) rows;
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
void card_row(Card *card, CardRow row);

// A row as a sentence, for where there are no tables. It belongs to the arena.
Message card_row_sentence(Arena *arena, const CardRow *row);
bool card_has_line(const Card *card, Message sentence);
