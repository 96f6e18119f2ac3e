// The values that the game and its mods give, each with its place, for checks that need more than content can
// know.
#pragma once

#include "content/content.h"

typedef void (*ModTextVisitor)(void *context, Span text, Place place);

// Visits every value in force, but for the names of files. An inherited one comes again.
void mod_texts_visit(const Content *content, ModTextVisitor visit, void *context);
