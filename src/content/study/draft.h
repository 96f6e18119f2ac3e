// Reads a few records with the loader's own stages, on top of a Study. They take the places of the records of
// their ids for as long as that lasts, and the Study is then as it was.
#pragma once

#include "content/load/loader.h"
#include "content/study/study.h"

typedef enum {
    DRAFT_BLOCKS, // only splits the text into blocks and lines
    DRAFT_LINES,  // reads every line's value, even if another line overrides it
    DRAFT_WHOLE   // inherits, reads and links each record, as a load does
} DraftDepth;

typedef struct {
    DraftDepth depth;
    const LookupListener *listener;                   // may be NULL; hears only of the draft's own words
    Diagnostics *problems;                            // may be NULL; gets only those on its own lines
    void (*visit)(void *context, const Block *block); // may be NULL
    void *context;
} DraftRequest;

void draft_read(Study *study, DataText text, const DraftRequest *request);
