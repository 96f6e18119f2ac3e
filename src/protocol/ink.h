// The colours of text. They are kept beside it, never inside it, so that no name in a mod can act as markup.
#pragma once

#include "content/item_make.h"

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

static inline Colour rarity_ink(Rarity rarity) {
    static const Colour inks[RARITY_COUNT] = {INK_PLAIN, INK_MANA, INK_SUSTAINED, INK_GOLD, INK_SIGIL};
    return inks[rarity];
}
