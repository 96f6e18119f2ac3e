// Finds records by id. When two sources each have a record of one id, the earlier is renamed ID-SOURCE, and
// the data that came before the later one goes on meaning the earlier.
#pragma once

#include "content/load/loader.h"

// The record that data in `layer` means by an id, which then counts as used; 0 if there is none.
DefRef record_ids_find(Loader *loader, DefKind kind, Span id, int layer);
// Whether a layer after `layer` removed a class or a specialisation of that id. A reference to it is then
// dropped without an error.
bool record_ids_left_out(const Loader *loader, DefKind kind, Span id, int layer);
// Frees one of a record's ids for the layer being read, and returns the id that now stands for the record.
const char *record_ids_vacate(Loader *loader, const Record *record, const char *id);
