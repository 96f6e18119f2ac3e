// Keeps a creature's share of each pool as its form, and so each maximum, changes.
#pragma once

#include "world/stat_block.h"

// `old_maxima` has one for each Pool, and the block's stats are those of the new form.
void form_shares_keep(StatBlock *block, const int *old_maxima);
