// Keeps each unsaved painting in a file of its own, in `drafts` in the saves folder, until it is saved into a
// mod or thrown away.
#pragma once

#include "save/save_notice.h"
#include "tools/workshop/painting/painting.h"

typedef struct {
    int number;
    PaintingLabel label;
    Size size;
} Draft;
typedef VEC(Draft) Drafts;

// Writes it if it is unsaved, and otherwise removes its file. False, with a notice, if it cannot be written.
bool drafts_keep(Painting *painting, const char *saves, SaveNotice *notice);
// The result is zeroed if the file is missing or damaged.
Painting drafts_open(const char *saves, int number, const Content *content);
// The newest first, for the caller to free.
Drafts drafts_list(const char *saves, const Content *content);
void drafts_remove(const char *saves, int number);
