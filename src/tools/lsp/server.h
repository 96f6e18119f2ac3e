// The language server's protocol: its life cycle, keeping documents in step, and passing on requests. It has
// no thread of its own, and serve.h gives it one.
#pragma once

#include "tools/lsp/workspace.h"

#include <stdio.h>

typedef enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } ServerStage;

typedef struct {
    Workspace workspace;
    FILE *out;
    ServerStage stage;
} Server;

// Ends with workspace_end.
void server_start(Server *server, const LspSetup *setup, FILE *out);
// Answers one message, which must be terminated. False after `exit`.
bool server_take(Server *server, Span message);
// Takes in a reload that has run, and publishes what it found.
void server_end_reload(Server *server, Reload *reload);
// Does any reload that is due on this thread.
void server_catch_up(Server *server);
