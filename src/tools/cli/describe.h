// The tooltip that `describe` prints, for the language server to show too.
#pragma once

#include "base/text.h"
#include "content/content.h"

// Adds it in English, if the record's kind has one and a run can be started.
void cli_describe_tooltip(const Content *content, DefKind kind, DefRef ref, TextBuffer *text);
