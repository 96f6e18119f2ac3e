// Reads a frame as a proofreader would. The linker sends the game's drawing here, as tests/CMakeLists.txt
// lists.
#pragma once

#include "menus/core/widgets.h"

// Nothing is painted unless `paints`, which is slower.
void proof_start(bool paints);
void proof_free(void);

// Prints each fault of the frame drawn last that has not been printed yet, and returns how many there were.
int proof_judge(const char *where);
int proof_texts_read(void); // in the frames that were judged

// Defines what the linker calls in place of a function, which is then __real_NAME.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define WRAP(result, name, parameters)                                                                       \
    result __real_##name parameters;                                                                         \
    result __wrap_##name parameters;                                                                         \
    result __wrap_##name parameters
// NOLINTEND(bugprone-macro-parentheses)
