// Which of a creature's overlays fit a power, and what they make of its numbers.
#pragma once

#include "rules/symbols.h"

static inline bool overlays_are_carried(const StatBlock *block) {
    return block->hooks & TRAITS_HAVE_OVERLAYS || block->glyphs.count;
}

// `form` holds the power's own numbers for the subjects' user. This lays over it its glyphs, and then each of
// that user's overlays that fits, in the order of their sources.
void overlays_lay(const Subjects *subjects, PowerForm *form);
// The same for one overlay, whether or not the user has it.
void overlays_lay_one(const Subjects *subjects, OverlayRef overlay, PowerForm *form);
