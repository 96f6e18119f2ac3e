// Finds the whole records of a file that an edit or the cursor touches, so that only those are read again.
#pragma once

#include "content/load/data_text.h"

// Lines from `first` up to but not including `end`, counted from 1.
typedef struct {
    int first, end;
} Passage;

typedef struct {
    Passage now; // empty if nothing has changed
    int shift;   // how many lines it has gained
} Edit;

// A plot is one record, so its passage is the whole file.
Edit passage_edited(Span before, DataText now);
Passage passage_around(DataText now, int line);
// Where a line from before the edit is now. 0 if it was in the edited passage.
int passage_follow(Edit edit, int line);
// The text with the other lines left empty, so that every place stays the same.
Span passage_keep(Span text, Passage one, Passage other, Arena *arena);
// Where a line and a column are in the text. Beyond the end of either is at its end.
const char *passage_find(Span text, int line, int column);
