// What cards say about marks, and about the amounts that effects hand on.
#pragma once

#include "text/tooltips/perspective.h"

// "the creature marked as Prey", for an effect that goes `to` a mark on a creature. Otherwise empty.
Message mark_recipient(const Perspective *perspective, const Effect *effect);
// Adds to an effect's clause the marks that it starts from or acts at, and the amount that it hands on.
Message mark_options_applied(const Perspective *perspective, const Effect *effect, Message clause);
// Whole sentences on how long a mark lasts and what it keeps. May be empty.
Message mark_explained(Arena *arena, const MarkDef *mark);
// Where a mark that is worked out lies, in full.
Message mark_place_explained(const Perspective *perspective, const MarkDef *mark);
// Whether the effect's words begin with the cell that its `to` names.
bool mark_leads(const Perspective *perspective, const Effect *effect);
// The power or monster of an effect that gives no id: "your plain attack".
Message mark_named_words(const Perspective *perspective, const Effect *effect);
