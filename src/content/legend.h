// The kinds of legend line, as a data file writes them.
#pragma once

#include "content/content.h"

const char *legend_word(LegendKind kind);
// LEGEND_SPOT, which puts nothing in a cell, if there is no such word.
LegendKind legend_kind_for(const char *word);
// The kind of record that such a line names; KIND_COUNT if it names none.
DefKind legend_names(LegendKind kind);
