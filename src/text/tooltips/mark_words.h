// What cards say about marks, and about the amounts that effects hand on.
#pragma once

#include "text/tooltips/perspective.h"

// "the creature marked as Prey", for an effect that goes `to` a mark on a creature. Otherwise empty.
Message mark_recipient(const Perspective *perspective, const Effect *effect);
// Adds to an effect's clause the marks that it starts from or acts at, and the amount that it hands on.
Message mark_options_applied(const Perspective *perspective, const Effect *effect, Message clause);
// Whole sentences on how long a mark lasts and what it keeps. May be empty.
Message mark_explained(Arena *arena, const MarkDef *mark);
