// Fills structs by walking their field tables: by key for records, by position for tuples.
#pragma once

#include "content/load/codec.h"

const Codec *value_codec(const Field *field);
// Reads a value of any type, through its codec.
ValueReader value_read;

// Reads pieces of `text`, split at any of `separators`, into the members that `parts` describes. `name` is
// what messages call the whole.
bool value_read_parts(Loader *loader, const char *name, const Field *parts, Span text, const char *separators,
                      void *record);
// How the parts are written, such as `ID,WEIGHT[,LEAST]`.
const char *value_parts_syntax(const Field *parts, const char *separator, Arena *arena);

// Gives every member its default. The struct must be zeroed.
void values_set_defaults(Loader *loader, const Field *fields, void *record);
// Reads the entries, except the empowered ones. A REQUIRED key of `fields` that is missing is reported at
// `place`.
void values_read_entries(Loader *loader, const Field *fields, EntryList entries, Place place, void *record);
// Builds a whole definition from its kind's defaults and `entries`.
void values_read_def(Loader *loader, const Record *record, EntryList entries, void *def);
