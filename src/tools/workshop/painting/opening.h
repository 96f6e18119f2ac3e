// Makes paintings of the drawings in the data.
#pragma once

#include "tools/workshop/painting/painting.h"

// NULL for a kind that is not painted.
const Drawing *record_drawing(const Content *content, DefKind kind, DefRef ref);

// A floor that has no rows comes as `seed` builds it, and is saved as a new floor. The result is zeroed if
// that cannot be built.
Painting painting_open(const Content *content, DefKind kind, DefRef ref, uint64_t seed);
// Whether their cells mean the same.
bool painting_equal(const Painting *a, const Painting *b);
// Takes up changes that were made to its record in a text editor, unless it has unsaved changes of its own.
// Returns whether its cells were replaced.
bool painting_follow(Painting *painting, const Content *content);

// The id of the terrain and the way that lead from a painted floor to another.
const char *painting_way_id(const char *from, const char *to, Arena *arena);
