// How trouble with the player's files reaches the player.
#pragma once

#include <stdbool.h>

// A sentence that names the file and the cause; empty if all went well.
typedef struct {
    char text[512];
} SaveNotice;

// Replaces the sentence, which may be one of the arguments. What does not fit is cut at a character's edge.
__attribute__((format(printf, 2, 3))) void save_notice_tell(SaveNotice *notice, const char *format, ...);
// Adds a sentence after any that it has.
__attribute__((format(printf, 2, 3))) void save_notice_add(SaveNotice *notice, const char *format, ...);
// With the cause in `errno`. Returns false.
bool save_notice_unwritten(SaveNotice *notice, const char *path);
