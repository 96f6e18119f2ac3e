// What a creature remembers under the names of [mark] records. A value that has run out, lies on another
// floor or names a creature that is dead or elsewhere counts as unset. Any `owner` may be NULL.
#pragma once

#include "world/world.h"

// The values of one mark that are set, oldest first. `at` is where a marked creature is now.
typedef struct {
    Mark items[MOST_MARK_VALUES];
    int count;
} MarkValues;

void marks_values(const World *world, const StatBlock *owner, MarkRef mark, MarkValues *values);
// Gives the one value that the mark stands for, to an effect in the cell `here`. False if there is none.
bool marks_recall(const World *world, const StatBlock *owner, MarkRef mark, Point here, Mark *value);
// Whether any of its values is in that cell.
bool marks_lie_at(const World *world, const StatBlock *owner, MarkRef mark, Point at);

// Adds a value, of which all but `floor` and `ends_at` are given, and forgets any that it displaces.
void marks_set(const World *world, StatBlock *owner, Mark value);
// Forgets one of the values that marks_values gave.
void marks_forget(const World *world, StatBlock *owner, const Mark *value);
void marks_clear(StatBlock *owner, MarkRef mark);
