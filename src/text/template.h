// All that there is to translate: the program's messages, and the names and prose of the loaded data.
#pragma once

#include "content/content.h"
#include "text/catalogue.h"

// The lines that xgettext wrote for the program as it was built, then NULL.
extern const char *const PROGRAM_TEMPLATE[];

// A gettext template (.pot), for the caller to free.
char *template_write(const Content *content);
// Its entries.
Catalogue template_of_all(const Content *content);
// Warns of each [text] record that names nothing in the template, and so rewords nothing.
void template_check_rewordings(const Content *content, Diagnostics *diagnostics);
