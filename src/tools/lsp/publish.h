// Tells the editor of problems.
#pragma once

#include "tools/lsp/workspace.h"

#include <stdio.h>

// Those of one document, at once, from its edited records and the last whole load.
void publish_document(FILE *out, Project *project, const Document *document);
// Those of every project that has been loaded since, open or not. It takes back those that are gone.
void publish_news(FILE *out, Workspace *workspace);
