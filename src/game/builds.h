// What the player may ask about boons and glyphs.
#pragma once

#include "game/game.h"

BoonOffer game_boon_offer(const Game *game);
void game_glyphs(const Game *game, GlyphList *glyphs);
// The powers that the hero has for good and has to press, which are those that take glyphs. Returns how many.
int game_pressed_powers(const Game *game, PowerRef powers[MAX_KNOWN_POWERS]);
// Whether the hero would have to give up a power for this one.
bool game_lacks_room_for(const Game *game, PowerRef power);
Refusal game_can_bind(const Game *game, PowerRef power, GlyphRef glyph);
// The hero's power as it would stand with that glyph bound as well. It lasts until the next Command.
const PowerDef *game_power_with(const Game *game, PowerRef power, GlyphRef glyph);

enum { SKETCH_WIDTH = 13, SKETCH_HEIGHT = 7 };

// A power's area on open ground, aimed to the right.
typedef struct {
    Point user, aim;
    bool is_hit[SKETCH_HEIGHT][SKETCH_WIDTH];
} AreaSketch;

// With that glyph bound as well, unless it is 0.
AreaSketch game_sketch_area(const Game *game, PowerRef power, GlyphRef glyph);
