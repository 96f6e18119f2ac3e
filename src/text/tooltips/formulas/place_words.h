// Where a mark is, in words.
#pragma once

#include "text/tooltips/perspective.h"

// "the cell 1 beyond the target", "the mark Anchor". What a formula decides is left to the mark's own gloss.
Message place_cell_words(const Perspective *perspective, MarkRef mark);
// "whoever is in the cell 1 beyond the target", "the creature marked as Prey"
Message place_creature_words(const Perspective *perspective, MarkRef mark);
// Whom a Symbol.subject stands for, as the object of a verb.
Message place_subject_words(const Perspective *perspective, int subject);
// Whether its words are only its name, because a formula decides where it is.
bool place_goes_by_name(const MarkDef *mark);
// The cell that it lies in or is sought from, given the words for how far it is.
Message place_measured_words(const Perspective *perspective, const MarkDef *mark, Message ahead,
                             Message right);
// Whether the mark is only another name for whoever was in the way.
bool place_is_blocker(const MarkDef *mark);
