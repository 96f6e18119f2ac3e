// The [text] records, by which a mod rewords a whole message, or a name or prose from the data.
//
// A record names a text whatever its placeholders are called, and whatever its letter case and closing full
// stop. Its placeholders stand for the text's own, in order.
#pragma once

#include "content/content.h"

// Zeroed is empty.
typedef struct {
    Arena arena;
    NameMap by_key;      // to the latest record with that key
    VEC(DefRef) earlier; // for each record, the one before it with its key, or 0
    const Content *content;
} Rewordings;

Rewordings rewordings_new(const Content *content);
void rewordings_free(Rewordings *rewordings);

// What two texts share, but for letter case, if a record for one names the other.
const char *rewordings_key(const char *english, Arena *arena);
// The new wording of an English text, with that text's placeholders; NULL if no record names it.
const char *rewordings_find(const Rewordings *rewordings, const char *english, Arena *arena);
// A record is one line, so it names one line of a longer text. `*rest` is NULL after the last.
const char *rewordings_take_line(const char **rest, Arena *arena);
