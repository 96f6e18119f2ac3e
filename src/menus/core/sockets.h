// The two places for glyphs that each of the hero's powers has.
#pragma once

#include "game/builds.h"
#include "menus/core/widgets.h"

typedef struct {
    GlyphRef items[GLYPHS_A_POWER];
    int count;
} Sockets;

Sockets sockets_of(const Game *game, PowerRef power);
// The rectangle of each, given that of the first.
static inline Rect sockets_rect(Rect first, int place) {
    return (Rect){first.x + place * (first.width + 4), first.y, first.width, first.height};
}
// `supposed`, unless it is 0, glows in the first that is empty.
void sockets_draw(Ui *ui, Rect first, PowerRef power, GlyphRef supposed);
