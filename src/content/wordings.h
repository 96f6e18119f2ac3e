// Finds the words in the data that a player may be shown, through the field tables.
#pragma once

#include "content/content.h"

// Visits each text in the data that a player may be shown. Some come more than once.
typedef void (*WordingVisitor)(void *context, DefKind kind, const DefHead *record, const char *text);
void content_each_wording(const Content *content, WordingVisitor visit, void *context);
