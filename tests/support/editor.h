// An editor's side of the language server, in the same process. Whole loads happen only on editor_wait.
#pragma once

#include "support/fixtures.h"
#include "tools/lsp/server.h"

typedef struct {
    Server server;
    ScratchPath folder; // for mods; its `saves` is the saves folder
    FILE *out;
    char *written;
    size_t written_size, read_size;
    cJSON *heard;   // every message from the server
    double busy_ms; // the processor time that the last message took
    int version;
    Arena arena;
} Editor;

// It has not been initialized.
Editor *editor_new(void);
Editor *editor_start(void);
void editor_free(Editor *editor);

// Returns the last message that came back; NULL if none did.
const cJSON *editor_send(Editor *editor, const char *message);
// Lets the whole load finish.
void editor_wait(Editor *editor);

// Of a file in the editor's folder.
const char *editor_uri(Editor *editor, const char *name);
// These return the problems that came back at once, as editor_problems gives them.
const char *editor_open(Editor *editor, const char *uri, const char *text);
const char *editor_replace(Editor *editor, const char *uri, Point from, Point to, const char *text);
void editor_close(Editor *editor, const char *uri);
// The last that were published for it, each as "LINE:FROM-TO message\n". NULL if none ever were.
const char *editor_problems(Editor *editor, const char *uri);
// The result of `textDocument/METHOD`. `at.y` is the line, from 0.
const cJSON *editor_ask(Editor *editor, const char *method, const char *uri, Point at);
// "LINE:FROM-TO"
const char *editor_range(Editor *editor, const cJSON *holder);
