// A file that the editor has open, with its text as the editor has it.
#pragma once

#include "content/load/data_text.h"
#include "tools/lsp/lines.h"

enum { LONGEST_DOCUMENT = 16 << 20, LONGEST_URI = 8192 };

typedef struct {
    const char *uri; // as the editor spells it
    int version;
    TextBuffer text;
    Lines lines;  // of `text`
    DataText now; // as the loader would have it
    Arena names, plain;
} Document;

Document *document_new(const char *uri);
void document_free(Document *document);
// Replaces the change's `range` with its `text`, or all if it has no range. False if the change makes no
// sense or the text would be too long.
bool document_change(Document *document, const cJSON *change);
// Brings `now` up to date, after the last change.
void document_settle(Document *document);
