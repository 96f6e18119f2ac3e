// Casts a power in a random still scene, and fails unless all that happens is what the preview said.
#pragma once

#include "support/skirmish.h"

enum { POSTS = 9 };

// The content must include these.
extern const char PREVIEW_RECORDS[];

// How often the trials have met each thing that a preview can say, so that no check is idle.
typedef struct {
    int casts, empowered, overlaid, kills, gains, moves, interrupts, fail_reasons, chances, bystanders,
        shapes;
} Coverage;

// What changes the power. Each may be 0.
typedef struct {
    StatusRef status;
    GlyphRef glyphs[GLYPHS_A_POWER];
} Dressing;

Blueprint preview_room(const Content *content, Rng *rng);
// The hero is quick and no round ends, so nothing happens but the cast. Nothing is hidden either.
Game *preview_scene(const Content *content, PowerRef power, bool on_sigil, Rng *rng);
// Seeds take turns on and off a sigil, and with fair dice and each kind of loaded ones.
void preview_try(const Content *content, PowerRef power, Dressing dressing, int seed, Coverage *coverage);

// Seeds with loaded dice. Whom a repeated chain reaches can depend on a mix of high and low rolls, which no
// preview foresees.
static inline int preview_loaded_seed(int number) {
    return number / 2 * 6 + 4 + number % 2;
}
