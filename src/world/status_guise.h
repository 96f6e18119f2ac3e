// Reads a creature's side, form and behaviour from its statuses.
#pragma once

#include "world/stat_block.h"

// The side that a status asks for. It must be one that has a `side`.
Side status_guise_side(const Content *content, const ActiveStatus *active);
// Derives `guise` and `side` from the statuses. Where two disagree, the one gained later wins.
void status_guise_derive(const Content *content, StatBlock *block);
