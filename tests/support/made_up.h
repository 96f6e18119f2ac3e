// Invented languages, made from the English of the moment.
#pragma once

#include "base/text.h"
#include "content/content.h"

typedef struct {
    const char *letter; // in place of each Latin one; NULL keeps them
    int growth;         // the percentage by which each text is lengthened, by doubling letters
} MadeUp;

// Fills in what `texts --pot` prints, keeping placeholders and all that is not a letter. For the caller to
// free.
char *made_up_catalogue(const Content *content, MadeUp language);
