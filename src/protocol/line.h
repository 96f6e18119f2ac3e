// One sentence for the player, with a few coloured stretches. Colour is kept beside the text, never inside
// it, so that no name in a mod can act as markup.
#pragma once

#include "content/item_make.h"

enum { LINE_BYTES = 200, LINE_SPANS = 6 };

// Colours of the game's own text; damage types bring theirs from data.
enum {
    INK_PLAIN = 0xe8dec8,
    INK_QUIET = 0x9a92a0,
    INK_GOLD = 0xf7b335,
    INK_GOOD = 0xaedb5e,
    INK_BAD = 0xff6f59,
    INK_MANA = 0x74c6f2,
    INK_SIGIL = 0x52e0bd,
    INK_SUSTAINED = 0xdc9bf7
};

typedef struct {
    int start, end; // bytes
    Colour colour;
} InkSpan;

// Zeroed is empty. Text outside every span is INK_PLAIN.
typedef struct {
    char text[LINE_BYTES];
    struct {
        InkSpan items[LINE_SPANS];
        int count;
    } spans;
} Line;

// Appends in a colour. What does not fit is cut at a character's edge.
__attribute__((format(printf, 3, 4))) void line_add(Line *line, Colour colour, const char *format, ...);

static inline Colour rarity_ink(Rarity rarity) {
    static const Colour inks[RARITY_COUNT] = {INK_PLAIN, INK_MANA, INK_SUSTAINED, INK_GOLD, INK_SIGIL};
    return inks[rarity];
}
