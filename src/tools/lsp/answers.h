// The requests about a document, each of which gives its `result`. NULL stands for null.
#pragma once

#include "content/study/cursor.h"
#include "tools/lsp/workspace.h"

enum { MOST_REFERENCES = 5000 };

typedef struct {
    const Workspace *workspace;
    const Project *project;
    const Document *document;
    Cursor cursor;
    const cJSON *params;
    Arena *arena;
} Question;

typedef cJSON *Answer(const Question *question);

Answer answer_completion, answer_hover, answer_definition, answer_references, answer_outline;
