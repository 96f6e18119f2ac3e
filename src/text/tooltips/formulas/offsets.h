// Conditions on where the target stands, such as a knight's move away, in words.
#pragma once

#include "protocol/phrases.h"

// "2 cells away in one direction and 1 in the other". Empty unless the test reads only how far apart the user
// and the target are, and allows a few such distances, the same in every direction.
Message offsets_words(Arena *arena, const Formula *test);
