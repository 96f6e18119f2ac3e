// Runs the language server on two streams, with whole loads on a second thread.
#pragma once

#include "tools/lsp/setup.h"

#include <stdio.h>

typedef enum {
    SERVED_TO_SHUTDOWN,
    SERVED_UNTIL_CUT_OFF, // the input ended, or said `exit`, before `shutdown`
    SERVED_UNTIL_GARBLED
} Served;

Served lsp_serve(const LspSetup *setup, FILE *in, FILE *out);
