// Everything that there is to translate, as the `english` of [text] records.
#pragma once

#include "base/name_map.h"
#include "content/content.h"

// Every string literal of the code that writes for players, then NULL. The build makes it.
extern const char *const PROGRAM_WORDINGS[];

typedef struct {
    const char *english;
    const char *text; // what the loaded data makes of it; "" for nothing
} Wording;

// Zeroed is empty.
typedef struct {
    Arena arena;
    VEC(Wording) list;
    NameMap known;
} Wordings;

// Those of the [text] records, then the program's, then the data's; each once.
void wordings_gather(Wordings *wordings, const Content *content);
void wordings_free(Wordings *wordings);
