// Finds records by id. When two sources each have a record of one id, the earlier is renamed ID-SOURCE, and
// the data that came before the later one goes on meaning the earlier.
#pragma once

#include "content/load/loader.h"

// The record that data in `layer` means by an id, which then counts as used; 0 if there is none.
DefRef record_ids_find(Loader *loader, DefKind kind, Span id, int layer);
// The same for a picture or a sound.
AssetRef record_ids_find_asset(const Loader *loader, AssetKind kind, Span name, int layer);

// A kind whose records each add a stat, named by `prefix` and the id.
typedef struct {
    DefKind kind;
    Stat first;
    const char *prefix;
} StatFamily;
extern const StatFamily STAT_FAMILIES[]; // ends with one that has no prefix

// The Stat that data in `layer` means by a name; -1 if there is none.
int record_ids_find_stat(Loader *loader, Span name, int layer);
// Whether the stat is that of a record which was left out.
bool record_ids_stat_left_out(const Loader *loader, Span name, int layer);
// Whether a layer after `layer` removed a class or a specialisation of that id, an item that a pouch names,
// or any record by `replaces`. A reference to it is then dropped without an error.
bool record_ids_left_out(const Loader *loader, DefKind kind, Span id, int layer);
// Frees one of a record's ids for the layer being read, and returns the id that now stands for the record.
const char *record_ids_vacate(Loader *loader, const Record *record, const char *id);
